import { PREFETCH_RULES_HASH } from '../prefetch-rules';
import { HEAD_START_HASH } from '../search/head-start';

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  // Pagefind is WebAssembly, and runs in a worker.
  // Beside a hash, browsers ignore the keywords that admit inline scripts, so each such script needs its own.
  `script-src 'self' 'wasm-unsafe-eval' '${HEAD_START_HASH}' '${PREFETCH_RULES_HASH}'`,
  "worker-src 'self'",
  "connect-src 'self'",
  "style-src 'self'",
  "img-src 'self' data:",
  "font-src 'self' data:",
  "form-action 'self'",
  "base-uri 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** Files here are named for their content, so none ever changes. */
const immutableFolders = (hasProjectFolders: boolean): string[] =>
  hasProjectFolders
    ? ['_astro', 'search/data', ':project/search/data', ':project/upgrade/data']
    : ['_astro', 'search/data', 'upgrade/data'];

const rule = (pattern: string, ...headers: string[]): string => `${[pattern, ...headers].join('\n  ')}\n`;

/**
 * The `_headers` file that Netlify and Cloudflare Pages read. Both join the values of all matching
 * rules, so pages get no Cache-Control here; the hosts' default has them checked on each visit.
 */
export const headersFile = (base: string, hasProjectFolders: boolean): string =>
  [
    rule(
      `${base}*`,
      `Content-Security-Policy: ${CONTENT_SECURITY_POLICY}`,
      'X-Content-Type-Options: nosniff',
      'Referrer-Policy: strict-origin-when-cross-origin',
    ),
    ...immutableFolders(hasProjectFolders).map((folder) =>
      rule(`${base}${folder}/*`, 'Cache-Control: public, max-age=31536000, immutable'),
    ),
  ].join('\n');
