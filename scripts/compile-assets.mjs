// The scripts and styles of src/site/assets.json. They ship compiled, so a host's build needs no Tailwind.
import fs from 'node:fs';
import path from 'node:path';
import tailwind from '@tailwindcss/postcss';
import { build } from 'esbuild';
import { Features, transform } from 'lightningcss';
import postcss from 'postcss';
import prefixSelector from 'postcss-prefix-selector';

/** Those that Tailwind supports. */
const OLDEST_BROWSERS = ['chrome111', 'safari16.4', 'firefox128'];

/** One classic file each. Astro would make modules with shared chunks, which cost a round trip each. */
async function compileScript(root, name, source) {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [source],
    bundle: true,
    minify: true,
    target: OLDEST_BROWSERS,
    // Some libraries' browser builds need a document, which a worker lacks.
    conditions: name.endsWith('Worker.js') ? ['worker'] : undefined,
    tsconfigRaw: {},
    write: false,
  });
  return [[path.join('assets/scripts', name), outputFiles[0].text]];
}

/** Keeps every rule inside the element that stands in another site's layout. */
const confined = prefixSelector({
  prefix: ':where(.changebook)',
  transform: (prefix, selector, prefixed) => (/^(html|body|:root|:host)$/.test(selector) ? prefix : prefixed),
});

async function compileStyle(root, name, source) {
  const from = path.join(root, source);
  const { css } = await postcss([tailwind({ optimize: true })]).process(fs.readFileSync(from, 'utf8'), {
    from,
  });
  // light-dark() follows a host's own theme switch. Our own documents do without it, for older browsers.
  const { code } = transform({
    filename: name,
    code: Buffer.from(css),
    minify: true,
    include: Features.LightDark,
  });
  return [
    [path.join('assets/document', name), code.toString()],
    [path.join('assets/embedded', name), postcss([confined]).process(css, { from }).css],
  ];
}

/** Each file's path in lib/, and its text. */
export async function compileAssets(root) {
  const assets = Object.entries(JSON.parse(fs.readFileSync(path.join(root, 'src/site/assets.json'), 'utf8')));
  const compile = ([name, source]) =>
    (name.endsWith('.css') ? compileStyle : compileScript)(root, name, source);
  return (await Promise.all(assets.map(compile))).flat();
}
