import fc from 'fast-check';
import { expect, test } from 'vitest';
import { planFromBook } from '../../../src/core/derive/upgrade/book-plan';
import { changesIn } from '../../../src/core/derive/upgrade/filter';
import { advisory, bookOf, ids, note } from './fixture';

const RUNS = { seed: 20300601, numRuns: 150 };
const STEPS = ['0-alpha.1', '0-rc.1', '0', '1', '2', '3'];
const VERSIONS = [1, 2, 3].flatMap((minor) => STEPS.map((step) => `v1.${minor}.${step}`));

/** Few names give many backports, and so release branches; many give one straight history. */
const books = fc
  .constantFrom(12, 400)
  .chain((names) =>
    fc.tuple(
      fc.array(fc.uniqueArray(fc.nat(names), { maxLength: 4 }), {
        minLength: VERSIONS.length,
        maxLength: VERSIONS.length,
      }),
      fc.integer({ min: 1, max: 3 }),
    ),
  )
  .map(([lists, patch]) => {
    const entry = (name: number) =>
      note(`${name}`, name % 5 === 0 ? { text: `Fixed CVE-2030-${2000 + name}.` } : {});
    const releases = Object.fromEntries(
      VERSIONS.map((version, index) => [version, lists[index]!.map(entry)]),
    );
    releases[`v1.2.${patch}`]!.push(advisory('CVE-2030-1000', [`<= v1.2.${patch - 1}`], [`v1.2.${patch}`]));
    return bookOf(releases);
  });

/** Different versions, since a plan from a release to itself is empty and would prove nothing. */
const inOrder = (versions: string[], count: number) =>
  fc.subarray(versions, { minLength: count, maxLength: count });

test('no change is in two lists, or twice in one', () => {
  fc.assert(
    fc.property(books, inOrder(VERSIONS, 2), (book, [from, to]) => {
      const all = ids(changesIn(planFromBook(book, from!, to!)));
      expect(all).toEqual([...new Set(all)]);
    }),
    RUNS,
  );
});

test('every note of the target is gained or already had, and none of the start is gained', () => {
  fc.assert(
    fc.property(books, inOrder(VERSIONS, 2), (book, [from, to]) => {
      const { gained, alreadyHave } = planFromBook(book, from!, to!);
      const notesOf = (wanted?: string) =>
        book.releases
          .find(({ version }) => version === wanted)!
          .entries.flatMap((entry) => (entry.advisory ? [] : entry.change));
      expect(ids([...gained, ...alreadyHave])).toEqual(expect.arrayContaining(notesOf(to)));
      expect(ids(gained).filter((id) => notesOf(from).includes(id))).toEqual([]);
    }),
    RUNS,
  );
});

test('a release to itself is empty', () => {
  fc.assert(
    fc.property(books, fc.constantFrom(...VERSIONS), (book, version) => {
      const { gained, alreadyHave, lost, unconfirmed, cves, dependencies, path } = planFromBook(
        book,
        version,
        version,
      );
      expect([gained, alreadyHave, lost, unconfirmed, cves, dependencies, path].flat()).toEqual([]);
    }),
    RUNS,
  );
});

test('within one line, A to B and then B to C agree with A to C', () => {
  const line = VERSIONS.filter((version) => version.startsWith('v1.2.'));
  const fixed = (plan: ReturnType<typeof planFromBook>) =>
    plan.cves.flatMap(({ id, outcome }) => (outcome === 'fixed' ? id : []));
  fc.assert(
    fc.property(books, inOrder(line, 3), (book, [a, b, c]) => {
      const [first, second, whole] = [
        planFromBook(book, a!, b!),
        planFromBook(book, b!, c!),
        planFromBook(book, a!, c!),
      ];
      expect(ids([...first.gained, ...second.gained])).toEqual(ids(whole.gained));
      expect([...fixed(first), ...fixed(second)].sort()).toEqual(fixed(whole).sort());
      expect(whole.lost).toEqual([]);
    }),
    RUNS,
  );
});

test('the target that is said to keep every lost fix loses none', () => {
  fc.assert(
    fc.property(books, inOrder(VERSIONS, 2), (book, [from, to]) => {
      const { keepsAll } = planFromBook(book, from!, to!);
      expect(planFromBook(book, from!, keepsAll ?? to!).lost).toEqual([]);
    }),
    RUNS,
  );
});
