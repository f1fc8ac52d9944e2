import fc from 'fast-check';
import { expect, it } from 'vitest';
import { changesOf } from '../../../src/core/derive/changes';
import type { Book } from '../../../src/core/model';
import { bookOf, build, file, note, release } from './files';

const VERSIONS = ['v1.1.0', 'v1.1.1', 'v1.2.0-rc.1', 'v1.2.0', 'v1.2.1', 'v1.2.2', 'v1.3.0', 'unversioned'];
const TEXTS = [
  'NONE',
  'Update docs',
  'Fixed a panic in the glaze mixer when the recipe has no flux',
  'Fixed a panic in the glaze mixer when the big recipe has no flux',
  'The sprayer reports clogged nozzles',
];

const notes = fc.array(
  fc
    .tuple(fc.uniqueArray(fc.integer({ min: 900, max: 908 }), { maxLength: 2 }), fc.constantFrom(...TEXTS))
    .map(([prs, text]) => note(prs.join(' '), text)),
  { maxLength: 6 },
);
const releases = fc.uniqueArray(
  fc.tuple(fc.constantFrom(...VERSIONS), notes).map(([version, own]) => release(version, own)),
  { selector: ({ version }) => version, minLength: 1 },
);
const options = { seed: 20, numRuns: 60 };

const linksOf = (book: Book) =>
  book.releases
    .flatMap(({ version, entries }) => entries.map(({ anchor, text }) => `${version}#${anchor} ${text}`))
    .sort();

it('makes every note an entry or reports it, under an anchor of its own', () => {
  fc.assert(
    fc.property(releases, releases, releases, releases, (a, b, json, loose) => {
      const files = [file('a.md', a), file('b.md', b), file('c.json', json), file('d.txt', loose)];
      const { book, diagnostics } = build(files);
      const entries = book.releases.flatMap((each) => each.entries);
      const count = (name: string, sources: { file: string }[]) =>
        sources.filter((each) => each.file === name).length;
      for (const { file: name, releases: own } of files.filter(({ format }) => format !== 'krel')) {
        const accounted = count(name, [...entries.map(({ source }) => source), ...diagnostics]);
        expect(accounted).toBe(own.flatMap((each) => each.notes).length);
      }
      for (const each of book.releases) {
        expect(new Set(each.entries.map(({ anchor }) => anchor)).size).toBe(each.entries.length);
      }
    }),
    options,
  );
});

it('gives the same entries for a file read twice', () => {
  fc.assert(
    fc.property(releases, (all) => {
      expect(linksOf(build([file('a.md', all), file('b.md', all)]).book)).toEqual(linksOf(bookOf(...all)));
    }),
    options,
  );
});

it('changes no link when a release is added or notes are reordered', () => {
  fc.assert(
    fc.property(releases, (all) => {
      const links = linksOf(bookOf(...all));
      expect(links).toEqual(expect.arrayContaining(linksOf(bookOf(...all.slice(1)))));
      expect(linksOf(bookOf(...all.map((each) => ({ ...each, notes: each.notes.toReversed() }))))).toEqual(
        links,
      );
    }),
    options,
  );
});

it('keeps a PR with one wording in one change, which has at most one PR of its own on each line', () => {
  fc.assert(
    fc.property(releases, (drawn) => {
      const first = (prs: string[]) =>
        drawn.flatMap((each) => each.notes).find((each) => `${each.prs}` === `${prs}`)!;
      const all = drawn.map((each) => ({ ...each, notes: each.notes.map(({ prs }) => first(prs)) }));
      const seen = new Set<string>();
      for (const { appearances } of changesOf(bookOf(...all)).values()) {
        const own = appearances.filter(({ entry }) => entry.prs.length === 1);
        for (const pr of new Set(own.flatMap(({ entry }) => entry.prs))) {
          expect(seen.has(pr)).toBe(false);
          seen.add(pr);
        }
        const placed = own.filter((each) => each.release.line !== null);
        const pairs = new Set(placed.map((each) => `${each.release.line} ${each.entry.prs}`));
        expect(pairs.size).toBe(new Set(placed.map((each) => each.release.line)).size);
      }
    }),
    options,
  );
});
