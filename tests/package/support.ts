import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { root, scratchFolder } from '../e2e/support/command';

export const CHANGELOG = `# Changelog

## [1.1.0] - 2025-03-02

### Fixed

- The \`--kiln-temperature\` flag accepts Fahrenheit. (#42)

## [1.0.0] - 2025-01-15

### Added

- First firing. (#7)
`;

// What npm exports to its scripts would point a nested npm back at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(config_local_prefix|package)/.test(name)),
);
export function run(cwd: string, program: string, ...args: string[]) {
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, env, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed:\n${stdout}${stderr}`);
  return stdout;
}

export function packedFile() {
  const folder = scratchFolder();
  run(root, 'npm', 'pack', '--pack-destination', folder);
  return path.join(folder, fs.readdirSync(folder)[0]!);
}
