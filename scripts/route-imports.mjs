import fs from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';

/** Only Vite can compile these, since they are Astro's or import its virtual modules. */
const FOR_VITE = ['src/site/**/*.astro', 'src/site/routes/**/*.ts', 'src/site/static-paths.ts'];

const importsOf = (file) =>
  Array.from(fs.readFileSync(file, 'utf8').matchAll(/ from '(\.[\w./-]*\/[\w-]+)';/g), ([, name]) =>
    path.join(path.dirname(file), `${name}.ts`),
  );

/** The plain TypeScript that the routes import, for src/astro/precompiled.ts. */
export function routeImports(root) {
  const files = globSync(FOR_VITE, { cwd: root }).map((file) => path.join(root, file));
  return [...new Set(files.flatMap(importsOf))].filter((file) => !files.includes(file));
}
