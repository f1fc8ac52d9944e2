// Node does not strip types under node_modules, so the command line runs from lib/.
import fs from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';
import writeFileAtomic from 'write-file-atomic';

const root = path.join(import.meta.dirname, '..');

const { outputFiles } = await build({
  absWorkingDir: root,
  entryPoints: { changebook: 'src/cli/main.ts', worker: 'src/io/worker.ts' },
  outdir: 'lib',
  bundle: true,
  splitting: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  write: false,
});

fs.mkdirSync(path.join(root, 'lib'), { recursive: true });
for (const name of fs.readdirSync(path.join(root, 'lib'))) {
  const file = path.join(root, 'lib', name);
  const isStale = name.endsWith('.js') && !outputFiles.some((output) => output.path === file);
  if (isStale) fs.rmSync(file, { force: true });
}
// Another run may be reading these files, so each is replaced whole, and only when it differs.
for (const { path: file, text } of outputFiles) {
  if (fs.existsSync(file) && fs.readFileSync(file, 'utf8') === text) continue;
  writeFileAtomic.sync(file, text, { mode: 0o755 });
}
