import { groupBy } from '../../collections';
import { isPrerelease, isRecommendable, lineOf, opensLine } from '../../version';

/** A release that is known to exist. Flags are left out when false, because the browser is sent them all. */
export interface KnownRelease {
  version: string;
  date?: string;
  /** Only a date or a "Changelog since" heading tells of it. */
  noNotes?: true;
  yanked?: true;
  provisional?: true;
  /** A patch that later lines descend from, so that their notes do not repeat it. */
  merged?: true;
}

export interface Stop extends KnownRelease {
  line: string;
  prerelease: boolean;
  /** An x.y.0 or one of its pre-releases. */
  opening: boolean;
  /** Its position among all releases, oldest first. */
  rank: number;
}

/** Which release descends from which. */
export class History {
  /** Oldest first, as is everything here. */
  readonly releases: Stop[];
  readonly lines: Map<string, Stop[]>;
  readonly #byVersion: Map<string, Stop>;

  constructor(known: KnownRelease[]) {
    this.releases = known.map(({ version, date, noNotes, yanked, provisional, merged }, rank) => ({
      version,
      date,
      noNotes,
      yanked,
      provisional,
      merged,
      line: lineOf(version) ?? '',
      prerelease: isPrerelease(version),
      opening: opensLine(version),
      rank,
    }));
    this.lines = groupBy(this.releases, ({ line }) => line);
    this.#byVersion = new Map(this.releases.map((release) => [release.version, release]));
  }

  find = (version: string): Stop | undefined => this.#byVersion.get(version);

  /** Those of the versions that are releases, oldest first. */
  findAll = (versions: string[]): Stop[] =>
    versions.flatMap((version) => this.find(version) ?? []).sort((a, b) => a.rank - b.rank);

  inLine = (line: string): Stop[] => this.lines.get(line) ?? [];
}

/** Whether `release` holds all that `other` does. A patch stays on its own branch unless it was merged. */
export function contains(release: Stop, other: Stop): boolean {
  if (other.rank > release.rank) return false;
  if (other.line === release.line || other.opening) return true;
  // A pre-release of the next line may have been cut before the patch.
  return Boolean(other.merged) && !(other.date && release.date && other.date > release.date);
}

/** The release to recommend among these: the newest stable one that was not withdrawn, if there is one. */
export const bestOf = (releases: Stop[]): Stop | undefined =>
  releases.findLast(isRecommendable) ?? releases.at(-1);

/** Names the half of a line that a release is in. */
export const segmentKey = ({ line, opening }: Stop): string => `${line}.${opening ? '0' : 'x'}`;
