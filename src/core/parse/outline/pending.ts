import { compareReleases, isComparable, isNumbered, UNRELEASED } from '../../version';
import { kindNamed } from '../notes/kind-words';
import { isBreakingHeading } from '../sections/headings';
import type { Block } from './blocks';
import type { Chapter } from './chapters';
import { headingTitle } from './headings';
import { textOf } from './lines';
import { headingOf } from './release-heading';

const ONLY_A_LINK = /^[-*+] +\[[^\]]*\]\([^()]*\)$/;
const CITES = /\(\[?#\d|\/pull\/\d| #\d+$/m;

/** Where notes begin in the text above the first release: not at a legend, a contents list or a list of links. */
function startOfNotes(blocks: Block[]): number {
  const title = blocks.find(({ type }) => type === 'heading');
  let isAtTop = true;
  return blocks.findIndex((block) => {
    if (
      block.type === 'heading' &&
      (kindNamed(headingTitle(block)) || isBreakingHeading(headingTitle(block)))
    )
      return true;
    if (block.type === 'item') {
      const isNote =
        CITES.test(textOf(block.lines)) || (isAtTop && !ONLY_A_LINK.test(block.lines[0]?.text.trim() ?? ''));
      if (isNote) return true;
    }
    if (['paragraph', 'item', 'heading'].includes(block.type) && block !== title) isAtTop = false;
    return false;
  });
}

/** In a file that starts with its newest release, the notes above that one are not released yet. */
export function withPendingNotes(chapters: Chapter[]): Chapter[] {
  const [start, ...rest] = chapters;
  const versions = rest
    .flatMap(({ release }) => release?.version ?? [])
    .filter((version) => isNumbered(version) && isComparable(version));
  const [first, last] = [versions[0], versions.at(-1)];
  if (!start || start.release || !first || !last || compareReleases(first, last) < 0) return chapters;
  const at = startOfNotes(start.blocks);
  if (at < 0) return chapters;
  const pending = { heading: null, release: headingOf(UNRELEASED), blocks: start.blocks.slice(at) };
  return [{ ...start, blocks: start.blocks.slice(0, at) }, pending, ...rest];
}
