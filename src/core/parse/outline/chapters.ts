import { isNumbered, UNRELEASED } from '../../version';
import { withUsualDates } from '../date-spellings';
import { DATE, findDate } from '../dates';
import { isUsualSection } from '../sections/headings';
import type { Block } from './blocks';
import { headingTitle, plainWords } from './headings';
import { textOf } from './lines';
import { readReleaseHeading, type ReleaseHeading } from './release-heading';
import type { Outline } from './releases';

/** The part of a file that belongs to one release, or to none. */
export interface Chapter {
  /** Null for the start of the file. */
  heading: Block | null;
  /** Null where the heading, though it stands among releases, names none. */
  release: ReleaseHeading | null;
  blocks: Block[];
}

const TIME = '(?:[ ,T]{1,2}(?:at )?\\d\\d?:\\d\\d[\\d:.+-]{0,14}(?: ?[ap]m)?(?: ?[a-z]{1,4})?)?';
const DATE_LINE = new RegExp(
  `^\\W*(?:(?:release[d ]*(?:date|on)?|date|published(?: on)?)\\W*)?(?:[a-z]{3,9},? )?${DATE}${TIME}\\W*$`,
  'i',
);

/** "Released on 1 May 2024 by Ada" has more to say, and so stays. */
const TELLS_DATE = new RegExp(`^\\W*(?:released|published)(?: on)? ${DATE}(?:[,.;]| by | at )`, 'i');
const NOT_YET_LINE = /^\W*(?:unreleased|not (?:yet )?released(?: yet)?)\W*$/i;

function markAsPending(release: ReleaseHeading): void {
  if (isNumbered(release.version)) release.plannedVersion = release.version;
  release.version = UNRELEASED;
}

/** Takes a date, or "Not yet released", that stands on a line of its own under the heading. */
export function takeDateLine({ release, blocks }: Chapter): void {
  const [first] = blocks;
  if (!release || release.date || !first) return;
  // A bullet must say that it gives the date, since "- tzdata 2024-05-01" is a note.
  const isLoneBullet =
    first.type === 'item' &&
    first.lines.length === 1 &&
    /^\W*(?:release|date|published)|^\d\d?\. /i.test(textOf(first.lines));
  if (first.type !== 'paragraph' && first.type !== 'heading' && !isLoneBullet) return;
  const words = withUsualDates(
    first.type === 'heading' ? headingTitle(first) : plainWords(first.lines[0]?.text ?? ''),
  );
  if (words.length > 60) return;
  const isDate = DATE_LINE.test(words);
  if (isDate || TELLS_DATE.test(words)) release.date = findDate(words);
  const isNotYet = !isLoneBullet && NOT_YET_LINE.test(words);
  if (isNotYet) markAsPending(release);
  if (!isDate && !isNotYet) return;
  if (first.type === 'paragraph' && first.lines.length > 1)
    blocks[0] = { ...first, lines: first.lines.slice(1) };
  else blocks.shift();
}

/** The level at and above which every heading should be a release; 0 if sections share the releases' level. */
function releaseLevel({ blocks, releases }: Outline): number {
  if (releases.size < 2) return 0;
  const top = [...releases.keys()].reduce((least, { level }) => Math.min(least, level), Infinity);
  const others = blocks
    .slice(blocks.findIndex((block) => releases.has(block)))
    .filter((block) => block.type === 'heading' && block.level <= top && !releases.has(block));
  const titles = others.map(headingTitle);
  return titles.some(isUsualSection) || new Set(titles).size < titles.length ? 0 : top;
}

export function toChapters(outline: Outline): Chapter[] {
  const level = releaseLevel(outline);
  const [firstRelease] = outline.releases.keys();
  let chapter: Chapter = { heading: null, release: null, blocks: [] };
  const chapters = [chapter];
  for (const [index, block] of outline.blocks.entries()) {
    const release = outline.releases.get(block) ?? null;
    const isStray =
      block.type === 'heading' &&
      level > 0 &&
      (chapter.heading ? block.level <= level : block.level === level && index > 0);
    // A project may have named its releases by date before it numbered them.
    const isDated =
      block.type === 'heading' &&
      block.level === chapter.heading?.level &&
      chapter.blocks.length > 0 &&
      readReleaseHeading(headingTitle(block))?.isDateOnly;
    // Above the first release, "## 2.x" or a date is the newest one, whose notes must not pass for an introduction.
    const isNewest =
      !chapter.heading &&
      block.type === 'heading' &&
      block.level === firstRelease?.level &&
      /^\W*v?\d/i.test(headingTitle(block));
    if (release || isStray || isDated || isNewest)
      chapters.push((chapter = { heading: block, release, blocks: [] }));
    else chapter.blocks.push(block);
  }
  chapters.forEach(takeDateLine);
  // Further down, a blank was only never filled in.
  const numbered = chapters.flatMap(({ release }) => (release && isNumbered(release.version) ? release : []));
  const firstOut = numbered.findIndex(({ dateSlot, date }) => dateSlot !== 'blank' || date);
  numbered.slice(0, firstOut < 0 ? 1 : firstOut).forEach(markAsPending);
  const last = new Map(chapters.map(({ release }) => [release?.version, release]));
  // "# 1.2" above "## 1.2.1" only gathers the releases of a line, as does a title that a later heading repeats.
  const gathers = ({ heading, release, blocks }: Chapter, next: Chapter | undefined): boolean =>
    blocks.length === 0 &&
    !release?.date &&
    (next?.heading?.level ?? 0) > (heading?.level ?? Infinity) &&
    (!!next?.release?.version.startsWith(`${release?.version}.`) || last.get(release?.version) !== release);
  return chapters.map((each, index) =>
    gathers(each, chapters[index + 1]) ? { ...each, release: null } : each,
  );
}
