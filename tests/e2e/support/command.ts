import { spawn, type ChildProcess } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

export const root = path.join(import.meta.dirname, '../../..');
export const cli = path.join(root, 'lib/changebook.js');

const scratchFolders: string[] = [];

export function removeScratchFolders() {
  for (const folder of scratchFolders.splice(0)) fs.rmSync(folder, { recursive: true, force: true });
}
process.once('exit', removeScratchFolders);

/** A new folder holding the given files, deleted when the test process ends. */
export function scratchFolder(files: Record<string, string | Uint8Array> = {}) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'changebook-test-'));
  scratchFolders.push(folder);
  for (const [name, contents] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), contents);
  }
  return folder;
}

/** For most users the package and the temporary folder have no folder in common, and Astro treats that case apart. */
const envFor = (command: string) => ({
  ...process.env,
  TMPDIR: command.startsWith(os.tmpdir()) ? '/var/tmp' : os.tmpdir(),
});

/** Runs the command line to its end. `onOutput` may interrupt it. */
export function changebook(
  args: string[],
  cwd = root,
  onOutput?: (text: string, child: ChildProcess) => void,
) {
  const child = spawn(process.execPath, [cli, ...args], { cwd, env: envFor(cli) });
  const printed = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text: string) => {
      printed[stream] += text;
      onOutput?.(text, child);
    });
  }
  return new Promise<typeof printed & { status: number | null }>((resolve) =>
    child.on('close', (status) => resolve({ ...printed, status })),
  );
}

/** Runs `serve` or `dev` on a free port, and resolves with the address that it prints. */
export function startServer(args: string[], { cwd = root, command = cli } = {}) {
  const child = spawn(process.execPath, [command, ...args, '--port', '0'], { cwd, env: envFor(command) });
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
