// Makes lib/: the package's code, since Node does not strip types under node_modules, and the browser's assets.
import { hash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';

const root = path.join(import.meta.dirname, '..');
const lib = path.join(root, 'lib');
const STAMP = 'sources.sha256';

const filesIn = (folder) =>
  fs
    .readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((item) => item.isFile())
    .map((item) => path.join(item.parentPath, item.name))
    .sort();

const sources = [
  ...filesIn(path.join(root, 'src')),
  ...filesIn(import.meta.dirname),
  path.join(root, 'package.json'),
];
const stamp = hash('sha256', sources.map((file) => file + hash('sha256', fs.readFileSync(file))).join());
const holds = (file, text) => fs.existsSync(file) && fs.readFileSync(file, 'utf8') === text;

const ENTRY_POINTS = {
  index: 'src/astro/index.ts',
  loader: 'src/astro/loader.ts',
  engine: 'src/astro/engine.ts',
  standalone: 'src/astro/standalone.ts',
  changebook: 'src/cli/main.ts',
  reader: 'src/io/reading/reader-thread.ts',
  'file-writer': 'src/astro/file-writer.ts',
};

async function compileCode(entryPoints, outdir) {
  const { build } = await import('esbuild');
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints,
    outbase: 'src',
    outdir,
    bundle: true,
    splitting: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    write: false,
  });
  return outputFiles.map((file) => [path.relative(lib, file.path), file.text]);
}

if (!holds(path.join(lib, STAMP), stamp)) {
  const { default: writeFileAtomic } = await import('write-file-atomic');
  const { compileAssets } = await import('./compile-assets.mjs');
  const { routeImports } = await import('./route-imports.mjs');
  const compiled = await Promise.all([
    compileCode(ENTRY_POINTS, lib),
    compileCode(routeImports(root), path.join(lib, 'precompiled')),
    compileAssets(root),
  ]);
  const outputs = new Map([...compiled.flat(), [STAMP, stamp]]);
  fs.mkdirSync(lib, { recursive: true });
  // The types are written by `npm run prepare`.
  for (const file of filesIn(lib))
    if (!outputs.has(path.relative(lib, file)) && /\.(js|css)$/.test(file)) fs.rmSync(file, { force: true });
  // Another run may be reading these files, so each is replaced whole, and only when it differs.
  for (const [name, text] of outputs) {
    const file = path.join(lib, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    if (!holds(file, text)) writeFileAtomic.sync(file, text, { mode: 0o755, fsync: false });
  }
}
