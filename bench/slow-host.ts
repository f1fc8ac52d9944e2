import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { lookup } from 'mrmime';

const ROUND_TRIP_MS = 60;
const BITS_PER_MS = 9000;

/** A static host behind a 9 Mbit/s link. The delay is here, because the browser's own throttle misses workers. */
export class SlowHost {
  bytesSent = 0;
  url = '';
  #wire: Promise<unknown> = Promise.resolve();
  readonly #bodies = new Map<string, Buffer>();
  readonly #server = http.createServer((request, response) => void this.#answer(request, response));

  constructor(readonly siteDir: string) {}

  async start(): Promise<this> {
    await once(this.#server.listen(0, '127.0.0.1').unref(), 'listening');
    this.url = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
    return this;
  }

  async #answer(request: http.IncomingMessage, response: http.ServerResponse): Promise<void> {
    const arrival = sleep(ROUND_TRIP_MS);
    const address = decodeURIComponent(new URL(request.url ?? '/', this.url).pathname);
    const file = path.join(this.siteDir, path.normalize(address).replace(/\/$/, '/index.html'));
    if (!fs.existsSync(file)) return void response.writeHead(404).end();
    const type = lookup(file);
    const body = this.#bodies.get(file) ?? (type ? gzipSync(fs.readFileSync(file)) : fs.readFileSync(file));
    this.#bodies.set(file, body);
    await arrival;
    // Answers share the link, so each waits for those before it.
    await (this.#wire = this.#wire.then(() => sleep((body.length * 8) / BITS_PER_MS)));
    this.bytesSent += body.length;
    const encoding = type ? { 'content-type': type, 'content-encoding': 'gzip' } : {};
    response.writeHead(200, { ...encoding, 'cache-control': 'max-age=600' }).end(body);
  }
}
