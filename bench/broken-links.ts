import fs from 'node:fs';
import path from 'node:path';
import { Parser } from 'htmlparser2';
import { globSync } from 'tinyglobby';

const ORIGIN = 'https://site.invalid';

interface Page {
  ids: Set<string>;
  links: Set<string>;
  repeatedIds: string[];
}

function readPage(file: string): Page {
  const page: Page = { ids: new Set(), links: new Set(), repeatedIds: [] };
  new Parser({
    onattribute(name, value) {
      if (name === 'href' || name === 'src' || name === 'action') page.links.add(value);
      if (name !== 'id') return;
      if (page.ids.has(value)) page.repeatedIds.push(value);
      page.ids.add(value);
    },
  }).end(fs.readFileSync(file, 'utf8'));
  return page;
}

/** Every internal link or anchor of a built site that leads nowhere, and every id that is used twice. */
export function brokenLinks(siteDir: string, base = '/'): { checked: number; faults: string[] } {
  const files = new Set(globSync('**', { cwd: siteDir, dot: true }));
  const pages = new Map(
    [...files]
      .filter((file) => file.endsWith('.html'))
      .map((file) => [file, readPage(path.join(siteDir, file))]),
  );
  const faults: string[] = [];
  let checked = 0;
  for (const [file, { links, repeatedIds }] of pages) {
    faults.push(...repeatedIds.map((id) => `${file}: the id ${id} is used twice`));
    for (const link of links) {
      const { origin, pathname, hash } = new URL(link, ORIGIN + base + file);
      if (origin !== ORIGIN) continue;
      checked++;
      const target = decodeURIComponent(pathname).replace(/\/$/, '/index.html').slice(base.length);
      const hasAnchor = !hash || pages.get(target)?.ids.has(decodeURIComponent(hash.slice(1)));
      if (!pathname.startsWith(base) || !files.has(target) || !hasAnchor)
        faults.push(`${file}: ${link} leads nowhere`);
    }
  }
  return { checked, faults };
}
