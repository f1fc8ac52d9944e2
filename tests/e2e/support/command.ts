import { spawn } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

export const root = path.join(import.meta.dirname, '../../..');
export const cli = path.join(root, 'lib/changebook.js');

/** A new folder holding the given files, deleted when the test process ends. */
export function scratchFolder(files: Record<string, string | Uint8Array> = {}) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'changebook-test-'));
  process.once('exit', () => fs.rmSync(folder, { recursive: true, force: true }));
  for (const [name, contents] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), contents);
  }
  return folder;
}

/** Runs `serve` or `dev` on a free port, and resolves with the address that it prints. */
export function startServer(args: string[], { cwd = root, command = cli } = {}) {
  const child = spawn(process.execPath, [command, ...args, '--port', '0'], { cwd });
  let output = '';
  return new Promise<{ url: string; stop: () => void; output: () => string }>((resolve, reject) => {
    const listen = (chunk: Buffer) => {
      output += chunk.toString();
      const url = /http:\/\/127\.0\.0\.1:\d+\/\S*/.exec(output)?.[0];
      if (url) resolve({ url, stop: () => void child.kill(), output: () => output });
    };
    child.stdout.on('data', listen);
    child.stderr.on('data', listen);
    child.on('exit', () => reject(new Error(output)));
  });
}
