import path from 'node:path';
import { scratchFolder, startServer } from './command';

/** Builds and serves the sample under a base path, so tests go to addresses with no leading slash. */
export default async function serveSampleSite() {
  const out = path.join(scratchFolder(), 'site');
  const server = await startServer([
    'serve',
    'content',
    '--out',
    out,
    '--base',
    '/notes/',
    '--site',
    'https://example.com',
  ]);
  process.env.SAMPLE_SITE = server.url;
  process.env.SAMPLE_SITE_DIR = out;
  return server.stop;
}
