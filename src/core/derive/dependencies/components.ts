import { groupBy, memoize } from '../../collections';
import type { Book, Entry, Release } from '../../model';
import { recordsOf } from '../../records/book-records';
import { compareReleases } from '../../version';
import { memoizeByText } from '../by-text';
import type { History, Stop } from '../upgrade/history';
import { historyOf } from '../upgrade/known-releases';
import { componentReader, type ComponentClaim } from './component-claims';

/** A note that gives a component's version. */
export interface ComponentStatement {
  version: string;
  /** With `anchor`, the note's address. */
  release: string;
  anchor: string;
}

/** Something that a release is built with or ships, such as Go or etcd. */
export interface ReleaseComponent {
  name: string;
  /** Null where no note tells it, or the notes of a release since the last statement are missing. */
  version: string | null;
  /** The last note to give its version, in this release or one that it descends from. */
  stated: ComponentStatement | null;
  /** The version before this release; null if that is unknown. */
  previous: string | null;
  /** This release's notes give it a version that the one before did not have. */
  changed: boolean;
}

type Claim = ComponentClaim & { entry: Entry };

/** "1.23rc2" comes before "1.23.0". */
const comparable = (version: string): string =>
  `v${version.replace(/^(\d+\.\d+)(?=-?[a-z])/, '$1.0').replace(/(?<=\d)(?=[a-z])/, '-')}`;

/** A final version outranks any pre-release, which is only ever tried out. */
const compare = (a: string, b: string): number =>
  Number(/[a-z]/.test(b)) - Number(/[a-z]/.test(a)) || compareReleases(comparable(a), comparable(b));

/** Notes are in no order, so the highest version is the last, unless a later PR steps back from it. */
function lastOf(claims: Claim[]): Claim | undefined {
  const newest = claims.toSorted((a, b) => Number(a.entry.prs[0]) - Number(b.entry.prs[0]) || 0).at(-1);
  return newest?.goesBack ? newest : claims.toSorted((a, b) => compare(a.version, b.version)).at(-1);
}

/** On the main branch, a lower version that is not called a step back is an old note, listed late. */
const isStale = ({ version, goesBack }: Claim, known: string | null | undefined): boolean =>
  !goesBack &&
  typeof known === 'string' &&
  !/[a-z]/.test(known) &&
  compareReleases(comparable(version), comparable(known)) < 0;

/** The release before it on its own branch; for the first of a line, where that was branched. */
function parentOf(history: History, stop: Stop): Stop | undefined {
  const isTelling = (other: Stop): boolean => !(other.prerelease && other.noNotes);
  const isAncestor = (other: Stop): boolean =>
    other.line === stop.line || other.opening || other.merged === true;
  return history.releases.findLast(
    (other) => other.rank < stop.rank && isTelling(other) && isAncestor(other),
  );
}

/** The components of every numbered release, with notes or without, in the order of the configuration. */
const componentsByRelease = memoize((book: Book): Map<string, ReleaseComponent[]> => {
  const { components = [] } = recordsOf(book).settings;
  const found = new Map<string, ReleaseComponent[]>();
  if (components.length === 0) return found;
  const claimsIn = memoizeByText(componentReader(components));
  const history = historyOf(book);
  const releases = new Map<string, Release>(book.releases.map((release) => [release.version, release]));
  const seenByLine = new Map<string, Set<string>>();
  // What a final release changed is told against the final release before it.
  const lastFinal = new Map<string, ReleaseComponent[] | undefined>();

  for (const stop of history.releases) {
    const parent = parentOf(history, stop);
    const inherited = parent && found.get(parent.version);
    const base = parent?.prerelease ? lastFinal.get(parent.version) : inherited;
    lastFinal.set(stop.version, base);
    const seen = seenByLine.get(stop.line) ?? new Set<string>();
    seenByLine.set(stop.line, seen);
    // A final release repeats the notes of its pre-releases, which have had their say in order.
    const claims = (releases.get(stop.version)?.entries ?? [])
      .flatMap((entry) => claimsIn(entry.text).map((claim) => ({ ...claim, entry })))
      .filter(({ entry, name }) => !seen.has(`${name} ${entry.change}`));
    for (const { entry, name } of claims) seen.add(`${name} ${entry.change}`);
    const byName = groupBy(claims, ({ name }) => name);
    found.set(
      stop.version,
      components.map(({ name }, at) => {
        const claim = lastOf(
          (byName.get(name) ?? []).filter(
            (each) => !(stop.opening && isStale(each, inherited?.[at]?.version)),
          ),
        );
        const own = claim && { version: claim.version, release: stop.version, anchor: claim.entry.anchor };
        const version = own?.version ?? (stop.noNotes ? null : (inherited?.[at]?.version ?? null));
        const previous = (stop.prerelease ? inherited : base)?.[at]?.version ?? null;
        const stated = own ?? inherited?.[at]?.stated ?? null;
        return { name, version, stated, previous, changed: version !== null && version !== previous };
      }),
    );
  }
  return found;
});

/** Empty for a project whose configuration lists no components. */
export const componentsOf = (book: Book, version: string): ReleaseComponent[] =>
  componentsByRelease(book).get(version) ?? [];
