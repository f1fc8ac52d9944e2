import fs from 'node:fs';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { once } from 'node:events';
import path from 'node:path';
import sirv from 'sirv';

/** Serves a built site on loopback, and returns its address. */
export async function serveSite(siteDir: string, base: string, port: number): Promise<string> {
  const files = sirv(siteDir, { dev: true, etag: true });
  const server = http.createServer((request, response) => {
    const notFound = (): void => {
      response.writeHead(404, { 'content-type': 'text/html' });
      fs.createReadStream(path.join(siteDir, '404.html'))
        .on('error', () => response.end())
        .pipe(response);
    };
    if (!request.url?.startsWith(base)) return notFound();
    request.url = request.url.slice(base.length - 1);
    files(request, response, notFound);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`;
}
