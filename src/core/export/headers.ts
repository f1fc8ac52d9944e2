const contentSecurityPolicy = (inlineScriptHash: string): string =>
  [
    "default-src 'none'",
    // Pagefind is WebAssembly, and runs in a worker.
    `script-src 'self' 'wasm-unsafe-eval' 'sha256-${inlineScriptHash}'`,
    "worker-src 'self'",
    "connect-src 'self'",
    "style-src 'self'",
    "img-src 'self' data:",
    "form-action 'self'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
  ].join('; ');

/** Files here are named for their content, so none ever changes. */
const IMMUTABLE_FOLDERS = ['_astro', 'search/data', 'upgrade/data'];

const rule = (pattern: string, ...headers: string[]): string => `${[pattern, ...headers].join('\n  ')}\n`;

/**
 * The `_headers` file that Netlify and Cloudflare Pages read. Both join the values of all matching
 * rules, so pages get no Cache-Control here; the hosts' default has them checked on each visit.
 */
export const headersFile = (base: string, inlineScriptHash: string): string =>
  [
    rule(
      `${base}*`,
      `Content-Security-Policy: ${contentSecurityPolicy(inlineScriptHash)}`,
      'X-Content-Type-Options: nosniff',
      'Referrer-Policy: strict-origin-when-cross-origin',
    ),
    ...IMMUTABLE_FOLDERS.map((folder) =>
      rule(`${base}${folder}/*`, 'Cache-Control: public, max-age=31536000, immutable'),
    ),
  ].join('\n');
