import { groupBy } from '../../collections';
import { compareReleases, isComparable, isPrerelease, UNRELEASED, withRevision } from '../../version';
import { commonest } from '../repository';
import { versionRows } from '../sections/tables';
import type { Block } from './blocks';
import { headingTitle, plainWords } from './headings';
import { readReleaseHeading, type ReleaseHeading } from './release-heading';

type Candidate = [Block, ReleaseHeading];

const shallowest = (candidates: Candidate[]): number =>
  candidates.reduce((least, [{ level }]) => Math.min(least, level), Infinity);

/** In plain text, a line that holds a version and little else stands for a heading. */
function promoteVersionLines(blocks: Block[]): Block[] {
  return blocks.flatMap((block): Block[] => {
    const [first, ...rest] = block.lines;
    if (block.type !== 'paragraph' || !first || first.text.length > 100 || first.text.startsWith(' '))
      return [block];
    const heading = readReleaseHeading(plainWords(first.text));
    if (
      !heading ||
      heading.isDateOnly ||
      (!heading.date && !heading.dateSlot && (heading.name || heading.remark))
    )
      return [block];
    if (!/\d\.\d|unreleased/i.test(first.text) || heading.remark.length > 30) return [block];
    const promoted: Block = { type: 'heading', level: 1, lines: [first] };
    return rest.length > 0 ? [promoted, { ...block, lines: rest }] : [promoted];
  });
}

function candidatesIn(blocks: Block[]): Candidate[] {
  const all = blocks.flatMap((block): Candidate[] => {
    const heading = block.type === 'heading' ? readReleaseHeading(headingTitle(block)) : null;
    return heading ? [[block, heading]] : [];
  });
  // "Dock 1.4 Release Notes" under v1.4.0 is a title within that release.
  return all.filter(([{ level }, { version, date, dateSlot, name }], index) => {
    const [above, heading] = all[index - 1] ?? [];
    return date || dateSlot || heading?.version !== `${version}.0` || (!name && level === above?.level);
  });
}

/** Under a release of the project's own, "react@18.2.0" heads a section about that package. */
function withoutPackageSections(candidates: Candidate[]): Candidate[] {
  let above: { level: number; version: string } | undefined;
  return candidates.filter(([{ level }, { name, packageName, version }]) => {
    if (packageName) return !above || level <= above.level || version.startsWith(`${above.version}.`);
    if (!name) above = { level, version };
    return true;
  });
}

/** The headings that are surely releases, and set the level for the rest. */
function leaders(candidates: Candidate[], fileVersion: string | null): Candidate[] {
  const numbered = candidates.filter(([, { version, isDateOnly }]) => !isDateOnly && version !== UNRELEASED);
  const bare = withoutPackageSections(numbered).filter(
    ([, { name, version }]) => !name || version === fileVersion,
  );
  const named = numbered.filter(([, { name }]) => name);
  const [usualName = '', ...repeats] = commonest(named.map(([, { name }]) => name));
  const alike = named.filter(([, { name }]) => name.toLowerCase() === usualName.toLowerCase());
  const isProjectName =
    bare.length > 0
      ? repeats.length > 0 && shallowest(alike) <= shallowest(bare)
      : !fileVersion && (repeats.length > 0 || shallowest(alike) <= 2);
  const sure = isProjectName ? [...bare, ...alike] : bare;
  const dated = candidates.filter(([, { isDateOnly }]) => isDateOnly);
  return sure.length > 0 || fileVersion ? sure : dated;
}

/** "1.2.0+2" beside "1.2.0" or "1.2.0+1" is a release of its own, and is numbered as a post-release is. */
function withBuildsApart(candidates: Candidate[]): Candidate[] {
  const byVersion = groupBy(candidates, ([, { version }]) => version);
  const rebuilt = new Set(
    [...byVersion].flatMap(([version, same]) =>
      /^v\d+\.\d+\.\d+$/.test(version) && new Set(same.map(([, { build }]) => build)).size > 1
        ? [version]
        : [],
    ),
  );
  return candidates.map(([block, heading]) => {
    const { version, build, remark } = heading;
    const number = rebuilt.has(version) && /(?<!\d)(\d{1,9})$/.exec(build)?.[1];
    if (!number) return [block, heading];
    const written = `${version}+${build} ${remark}`.trim();
    return [block, { ...heading, version: withRevision(version, number), remark: written }];
  });
}

const hasPatchNumber = (version: string): boolean => /\..*\./.test(version);

/** Below "Dock 2.1.0" and "Dock 2.0.0", "Pier 1.0.0" is the same project. */
function underEarlierName(candidates: Candidate[], sure: Map<Block, ReleaseHeading>): Set<Block> {
  const last = candidates.findLastIndex(([block]) => sure.has(block));
  const oldest = candidates[last]?.[1].version;
  if (!oldest || sure.size < 2 || [...sure.values()].some(({ name }) => !name)) return new Set();
  const isEarlier = ({ version, remark }: ReleaseHeading): boolean =>
    !remark &&
    hasPatchNumber(version) &&
    [version, oldest].every(isComparable) &&
    compareReleases(version, oldest) < 0;
  return new Set(
    candidates.slice(last + 1).flatMap(([block, heading]) => (isEarlier(heading) ? [block] : [])),
  );
}

function choose(candidates: Candidate[], fileVersion: string | null): Map<Block, ReleaseHeading> {
  const sure = new Map(leaders(candidates, fileVersion));
  const top = shallowest([...sure]);
  const usesPatchNumbers = [...sure].some(
    ([{ level }, { version }]) => level === top && hasPatchNumber(version),
  );
  const renamed = underEarlierName(candidates, sure);
  const chosen = candidates.filter(([block, { version, date, dateSlot, remark, isDateOnly }]) => {
    const isDated = date !== null || dateSlot !== null;
    if (version === UNRELEASED) return block.level <= top || /unreleased/i.test(headingTitle(block));
    if (!sure.has(block)) return !isDateOnly && (isDated || renamed.has(block)) && block.level <= top;
    if (block.level <= top || isDated) return true;
    // Deeper down, a bare version may be that of something else, such as a runtime with known issues.
    const looksOurs = hasPatchNumber(version) || !usesPatchNumbers;
    return !remark && (isPrerelease(version) || (block.level <= top + 2 && looksOurs));
  });
  return new Map(withBuildsApart(chosen));
}

/** So few may be chance, in a file that otherwise has no marks for headings. */
const FEW_RELEASES = 3;

export interface Outline {
  blocks: Block[];
  /** The headings that start a release. */
  releases: Map<Block, ReleaseHeading>;
}

/** Decides which headings are releases, by how the whole file writes them. */
export function findReleases(blocks: Block[], fileVersion: string | null): Outline {
  const releases = choose(candidatesIn(blocks), fileVersion);
  if (releases.size > FEW_RELEASES || fileVersion) return { blocks, releases };
  const promoted = promoteVersionLines(blocks.flatMap((block) => versionRows(block) ?? block));
  const inPlainText = choose(candidatesIn(promoted), null);
  const isPlainText = releases.size === 0 || inPlainText.size > releases.size + FEW_RELEASES;
  return isPlainText ? { blocks: promoted, releases: inPlainText } : { blocks, releases };
}
