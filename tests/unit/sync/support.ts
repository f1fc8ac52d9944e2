import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import type { SyncSource } from '../../../src/core/config';
import { placeOf, readRecord } from '../../../src/io/sync/store';
import { syncSource } from '../../../src/io/sync/sync-source';
import { scratchFolder } from '../../e2e/support/command';

/** Every file below a folder, by its path from there. */
export function filesIn(folder: string) {
  const names = fs.existsSync(folder) ? fs.readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  const files = names.filter((name) => !fs.lstatSync(path.join(folder, name)).isDirectory());
  return Object.fromEntries(files.map((name) => [name, fs.readFileSync(path.join(folder, name), 'utf8')]));
}

export function syncer(source: SyncSource) {
  const project = scratchFolder();
  const syncFolder = path.join(project, '.changebook');
  const warnings: string[] = [];
  const failures: string[] = [];
  const into = (list: string[]) => (message: string) => void list.push(message);
  const options = { progress() {}, warn: into(warnings), fail: into(failures), backOffMs: 1 };
  return {
    project,
    warnings,
    failures,
    record: () => readRecord(placeOf(source, syncFolder).files),
    sync: () => syncSource(source, syncFolder, options),
    files: () => filesIn(placeOf(source, syncFolder).files),
  };
}

/** A real repository whose first commit, on 2 March 2024, holds the files. */
export function repository(files: Record<string, string>, { filters = true } = {}) {
  const inside = Object.entries(files).map(([name, text]) => [`barge/${name}`, text]);
  const folder = path.join(scratchFolder(Object.fromEntries(inside)), 'barge');
  const git = (args: string[], { day = '2024-03-02', input = '' } = {}) => {
    const env = { ...process.env, GIT_CONFIG_GLOBAL: '/dev/null', GIT_COMMITTER_DATE: `${day}T12:00:00Z` };
    const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
    return execFileSync('git', [...identity, ...args], { cwd: folder, env, input, encoding: 'utf8' }).trim();
  };
  const commit = () => {
    git(['add', '--all']);
    git(['commit', '--quiet', '--message', 'Edit']);
  };
  git(['init', '--quiet']);
  git(['config', 'uploadpack.allowFilter', String(filters)]);
  commit();
  return { folder, url: `file://${folder}`, git, commit };
}

export type Answer = object | number | ((response: http.ServerResponse) => void);

/** A loopback server. A path's answers are given in turn, and the last is repeated. */
export async function serve(answers: Record<string, Answer[]>) {
  const requests: string[] = [];
  const headers: http.IncomingHttpHeaders[] = [];
  const server = http.createServer(({ url = '', headers: sent }, response) => {
    requests.push(url);
    headers.push(sent);
    const queue = answers[url] ?? [404];
    const answer = queue.length > 1 ? queue.shift() : queue[0];
    if (typeof answer === 'function') answer(response);
    else if (typeof answer === 'number') response.writeHead(answer).end();
    else response.end(JSON.stringify(answer));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests, headers, server };
}
