// Readies a checkout: installs what is missing, then compiles the command line.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

const root = path.join(import.meta.dirname, '..');
const { dependencies, devDependencies } = JSON.parse(
  fs.readFileSync(path.join(root, 'package.json'), 'utf8'),
);
const isInstalled = (name) => fs.existsSync(path.join(root, 'node_modules', name, 'package.json'));

if (!Object.keys({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  console.error('Installing dependencies…');
  // Not `npm ci`, which first empties node_modules, even one that is linked from elsewhere.
  // Standard output belongs to the command that follows, which may print JSON.
  const { status } = spawnSync('npm install --include=dev --no-save', {
    cwd: root,
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
}
await import('./compile.mjs');
