import fs from 'node:fs';
import type { Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { serveSite } from '../../../src/io/serve';

export const siteDir = () => process.env.SAMPLE_SITE_DIR!;

/** Applies the site's own `_headers`, whose patterns all end in a star. */
function applyHeaders(address: string, response: ServerResponse) {
  for (const rule of fs.readFileSync(path.join(siteDir(), '_headers'), 'utf8').trim().split('\n\n')) {
    const [pattern, ...headers] = rule.split('\n  ');
    if (!address.startsWith(pattern!.slice(0, -1))) continue;
    for (const header of headers) response.appendHeader(...(header.split(': ') as [string, string]));
  }
}

/** Serves the sample as a host that reads `_headers` would, for as long as `use` runs. */
export async function serveWithHeaders(use: (url: string, server: Server) => Promise<void>) {
  const server = await serveSite(siteDir(), '/notes/', 0);
  server.prependListener('request', (request, response) => applyHeaders(request.url!, response));
  await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}/notes/`, server);
  server.close().closeAllConnections();
}
