import { groupBy } from '../../collections';
import type { Book, Entry, Release, ReleaseComponent } from '../../model';
import { recordsOf } from '../../records/book-records';
import { compareReleases } from '../../version';
import { memoizeByText } from '../by-text';
import type { History, Stop } from '../upgrade/history';
import { historyOf } from '../upgrade/known-releases';
import { componentReader, type ComponentClaim } from './component-claims';

export type { ReleaseComponent };

interface Claim extends ComponentClaim {
  entry: Entry;
  release: string;
}

/** What is known of one component in one release. */
interface State {
  claim: Claim | undefined;
  /** Null where its line has no claim yet, or a release since has no notes. */
  version: string | null;
  /** Its version in the last final release up to this one. */
  inFinal: string | null;
}

/** "1.23rc2" comes before "1.23.0". */
const comparable = (version: string): string =>
  `v${version.replace(/^(\d+\.\d+)(?=-?[a-z])/, '$1.0').replace(/(?<=\d)(?=[a-z])/, '-')}`;

const compareClaims = (a: Claim, b: Claim): number =>
  compareReleases(comparable(a.version), comparable(b.version));
const byPr = (a: Claim, b: Claim): number => Number(a.entry.prs[0]) - Number(b.entry.prs[0]) || 0;

/** Notes are in no order, and an x.y.0 repeats old ones, so a lower version needs a reason to be the later. */
function supersedes(next: Claim, known: Claim, stop: Stop): boolean {
  if (!stop.opening && next.release !== known.release) return true;
  if (compareClaims(next, known) > 0) return !(known.goesBack && byPr(known, next) > 0);
  const wasTrial = /[a-z]/.test(known.version);
  return (next.goesBack || wasTrial) && byPr(next, known) >= 0;
}

/** The release before it on its own branch; for the first of a line, where that was branched. */
function parentOf({ releases }: History, stop: Stop): Stop | undefined {
  return releases.findLast(
    (other) =>
      other.rank < stop.rank &&
      !(other.prerelease && other.noNotes) &&
      (other.line === stop.line || other.opening || other.merged),
  );
}

/** Gives each numbered release the components that the configuration lists, in that order. */
export function addComponents(book: Book): void {
  const { components = [] } = recordsOf(book).settings;
  if (components.length === 0) return;
  const claimsIn = memoizeByText(componentReader(components));
  const history = historyOf(book);
  const releases = new Map<string, Release>(book.releases.map((release) => [release.version, release]));
  const states = new Map<Stop | undefined, State[]>();
  // A final release repeats the notes of its pre-releases, which have had their say in order.
  const told = new Set<string>();

  for (const stop of history.releases) {
    const release = releases.get(stop.version);
    const keyOf = ({ name, entry }: Claim): string => `${stop.line} ${name} ${entry.change}`;
    const claims = (release?.entries ?? [])
      .flatMap((entry) => claimsIn(entry.text).map((claim) => ({ ...claim, entry, release: stop.version })))
      .filter((claim) => !told.has(keyOf(claim)));
    for (const claim of claims) told.add(keyOf(claim));
    const byName = groupBy(claims.sort(byPr), ({ name }) => name);
    const parent = parentOf(history, stop);
    const inherited = states.get(parent);

    const own = components.map(({ name }, at): State & ReleaseComponent => {
      const before = inherited?.[at];
      let claim = before?.claim;
      for (const next of byName.get(name) ?? []) if (!claim || supersedes(next, claim, stop)) claim = next;
      const isStatedHere = claim?.release === stop.version;
      // Between lines many a bump goes without a note, so silence there does not mean that nothing changed.
      const isInherited = release !== undefined && parent?.line === stop.line;
      const version = (isStatedHere ? claim?.version : isInherited ? before?.version : null) ?? null;
      const previous = (stop.prerelease ? before?.version : before?.inFinal) ?? null;
      const inFinal = stop.prerelease ? (before?.inFinal ?? null) : version;
      const stated = claim
        ? { version: claim.version, release: claim.release, anchor: claim.entry.anchor }
        : null;
      return {
        name,
        claim,
        version,
        inFinal,
        stated,
        previous,
        changed: version !== null && version !== previous,
      };
    });
    states.set(stop, own);
    if (release)
      release.components = own.map(({ name, version, stated, previous, changed }) => ({
        name,
        version,
        stated,
        previous,
        changed,
      }));
  }
}

/** Empty for a release with no notes, and for a project whose configuration lists no components. */
export const componentsOf = (book: Book, version: string): ReleaseComponent[] =>
  book.releases.find((release) => release.version === version)?.components ?? [];
