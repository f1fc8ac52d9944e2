import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dependencyLinesOf } from '../../../src/core/derive/dependencies/by-line';
import { modulesOf } from '../../../src/core/derive/dependencies/histories';
import { netDependencyChanges } from '../../../src/core/derive/dependencies/net-changes';
import { ownerSlug } from '../../../src/core/derive/dependencies/owner';
import { bookOf, entriesIn, note, release } from './files';

/** Each change is "module from to", with "-" for none. */
const listing = (version: string, ...changes: string[]) =>
  release(version, [], {
    dependencies: changes.map((change) => {
      const [module, from, to] = change.split(' ').map((word) => (word === '-' ? null : word));
      return { module: module!, from: from ?? null, to: to ?? null, url: null };
    }),
  });

type Lists = ReturnType<typeof listing>[];
const net = (shared: Lists, undone: Lists, applied: Lists) =>
  netDependencyChanges({ shared, undone, applied }).changes.map(
    ({ module, from, to }) => `${module} ${from} ${to}`,
  );

describe('net changes', () => {
  it('run from the first version to the last, and leave out what came back', () => {
    const applied = [
      listing('v1.1.0', 'a 1 2', 'b - 1', 'c 1 2'),
      listing('v1.2.0', 'a 2 3', 'b 1 -', 'c 2 1'),
    ];
    expect(net([], [], applied)).toEqual(['a 1 3']);
  });

  it("start from a patch's own versions", () => {
    const patch = listing('v1.0.1', 'a 1 2', 'b 1 2', 'c 1 2');
    expect(net([], [patch], [listing('v1.1.0', 'a 1 3', 'b 1 2')])).toEqual(['a 2 3', 'c 2 1']);
  });

  it('do not count again what a pre-release already has', () => {
    const applied = [listing('v1.1.0-rc.1', 'b 1 2'), listing('v1.1.0', 'a 1 2', 'b 1 2')];
    expect(net([listing('v1.1.0-beta.1', 'a 1 2')], [], applied)).toEqual(['b 1 2']);
  });

  it('name a gap, and claim no downgrade across it', () => {
    const [shared, undone] = [[listing('v1.0.0', 'a 0 1')], [listing('v1.0.1', 'b 1 2')]];
    const applied = [release('v1.1.0'), listing('v1.2.0', 'a 2 3')];
    expect(net(shared, undone, applied)).toEqual(['a 1 3']);
    expect(netDependencyChanges({ shared, undone, applied }).gaps).toEqual(['v1.1.0']);
  });
});

describe("a module's history", () => {
  const book = bookOf(
    listing('v1.0.0'),
    listing('v1.1.0-rc.1', 'a 1 2', 'b - 1'),
    listing('v1.1.0', 'a 1 2'),
    listing('v1.1.1', 'a 2 3'),
    listing('v1.1.2'),
    { ...listing('v1.2.0'), since: 'v1.1.0' },
    release('v1.3.0'),
    release('v1.4.0'),
    listing('v1.5.0', 'a 7 -'),
    listing('v1.6.0'),
  );
  const [a, b] = modulesOf(book);

  it('follows branches, stops at a gap and resumes with what a later list implies', () => {
    expect(a!.runs.map(({ first, last, version }) => `${first.version} ${last.version} ${version}`)).toEqual([
      'v1.0.0 v1.0.0 1',
      'v1.1.0 v1.1.0 2',
      'v1.1.1 v1.1.2 3',
      'v1.2.0 v1.2.0 2',
      'v1.3.0 v1.3.0 undefined',
      'v1.4.0 v1.4.0 7',
      'v1.5.0 v1.6.0 null',
    ]);
    expect(a!.runs[1]!.debut?.version).toBe('v1.1.0-rc.1');
  });

  it('exists for a module that only a pre-release had', () => {
    expect(b).toMatchObject({ runs: [], listedIn: [{ version: 'v1.1.0-rc.1' }] });
  });

  it('leaves the pages of the lines after the one that removed it', () => {
    const lines = dependencyLinesOf(book).filter(({ modules }) => modules.length > 0);
    expect(lines.map(({ line }) => line)).toEqual(['1.5', '1.2', '1.1', '1.0']);
  });

  it('is linked from a note that names it or one of its packages', () => {
    const text =
      'Updated example.com/clay/v2@v2.1, example.com/ash/sieve and semver; not example.com/clayey.';
    const names = ['example.com/clay', 'example.com/clay/v2', 'example.com/ash', 'semver'];
    const listed = { ...listing('v1.0.0', ...names.map((name) => `${name} 1 2`)), notes: [note(1, text)] };
    expect(entriesIn(bookOf(listed), 'v1.0.0')[0]!.modules).toEqual([
      'example.com/clay/v2',
      'example.com/ash',
    ]);
  });

  it('has an address that no name can lead out of the folder', () => {
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), (name) => /^from-[a-z\d-]*$/.test(ownerSlug(name))),
      { seed: 4 },
    );
    expect(ownerSlug('github.com/Potters/clay/v2')).toBe('from-github-com-potters');
  });
});

it('recovers the true versions of a random branching history', () => {
  const lines = fc.array(fc.array(fc.constantFrom('1', '2', '3', '-'), { minLength: 1, maxLength: 3 }), {
    minLength: 1,
    maxLength: 4,
  });
  fc.assert(
    fc.property(lines, fc.nat(), fc.nat(), (truth, one, other) => {
      const all = truth.flatMap((patches, minor) =>
        patches.map((has, patch) => {
          const had = patches[patch - 1] ?? truth[minor - 1]?.[0] ?? '0';
          const own = listing(`v1.${minor}.${patch}`, ...(had === has ? [] : [`m ${had} ${has}`]));
          const since = minor > 0 && patch === 0 ? `v1.${minor - 1}.0` : null;
          return { ...own, since, minor, patch, has: has === '-' ? null : has };
        }),
      );
      const { runs } = modulesOf(bookOf(...all))[0]!;
      for (const { version, has } of all) {
        expect(runs.findLast(({ first }) => first.version <= version)!.version).toBe(has);
      }

      const [from, to] = [all[one % all.length]!, all[other % all.length]!];
      const isIn = (target: typeof from, each: typeof from) =>
        each.minor === target.minor
          ? each.patch <= target.patch
          : each.minor < target.minor && each.patch === 0;
      const among = (inFrom: boolean, inTo: boolean) =>
        all.filter((each) => isIn(from, each) === inFrom && isIn(to, each) === inTo);
      expect(net(among(true, true), among(true, false), among(false, true))).toEqual(
        from.has === to.has ? [] : [`m ${from.has} ${to.has}`],
      );
    }),
    { seed: 9, numRuns: 300 },
  );
});
