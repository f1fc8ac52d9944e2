import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import getPort, { portNumbers } from 'get-port';
import sirv from 'sirv';
import { UserError } from '../core/diagnostics';

export const LOOPBACK = '127.0.0.1';
const USUAL_PORT = 4321;

/** The port asked for, which must be free; any free one for 0; the first free one from 4321 when none is asked for. */
export async function choosePort(asked: number | undefined): Promise<number> {
  const port = await getPort({ host: LOOPBACK, port: asked ?? portNumbers(USUAL_PORT, USUAL_PORT + 100) });
  if (asked && port !== asked) throw new UserError(`Port ${asked} is not free. Choose another with --port.`);
  return port;
}

/** Serves a built site on loopback, as a static host would. */
export async function serveSite(siteDir: string, base: string, port: number): Promise<http.Server> {
  const files = sirv(siteDir, { dev: true, etag: true });
  const server = http.createServer((request, response) => {
    const notFound = (): void => {
      response.writeHead(404, { 'content-type': 'text/html; charset=utf-8' });
      fs.createReadStream(path.join(siteDir, '404.html'))
        .on('error', () => response.end())
        .pipe(response);
    };
    const address = request.url ?? '/';
    if (address.startsWith(base)) {
      request.url = address.slice(base.length - 1);
      files(request, response, notFound);
    } else if (address === '/' || `${address}/` === base) {
      response.writeHead(302, { location: base }).end();
    } else notFound();
  });
  await once(server.listen(port, LOOPBACK), 'listening');
  return server;
}
