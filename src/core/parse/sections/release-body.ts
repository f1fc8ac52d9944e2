import type { ParsedRelease } from '../../parsed';
import type { Context } from '../context';
import { kindNamed, simplified } from '../notes/kind-words';
import type { Block } from '../outline/blocks';
import { headingTitle, plainWords } from '../outline/headings';
import { BOLD_LABEL, CAPITALS, isPlainLabel } from '../outline/labels';
import { firstNumber, lastNumber, textOf } from '../outline/lines';
import { sinceOf } from '../outline/release-heading';
import { quoted } from '../report';
import { isAdvisoryHeading, readAdvisory } from './advisory';
import { withHeadedNotes } from './headed-notes';
import { isUsualSection, contextUnder, NO_HEADING, type HeadingContext } from './headings';
import { readSection, type Section } from './section';

/** A heading and the blocks up to the next. The first of a release has no heading. */
interface Part {
  heading: Block | null;
  title: string;
  level: number;
  blocks: Block[];
}

/** Below every real heading. */
const LABEL_LEVEL = 7;

/** A line such as "**Bug fixes**" or "Features:" above a list does the work of a heading. */
function isLabel({ type, lines }: Block, next: Block | undefined, part: Part): boolean {
  const text = lines[0]?.text ?? '';
  if (type !== 'paragraph' || lines.length > 1 || text.length > 80) return false;
  if (/^(?:<details>)? *<summary>.*<\/summary>$/.test(text)) return true;
  // Where one such line has opened a section, the next closes it, whatever its words.
  const followsOne = part.level === LABEL_LEVEL && part.blocks.at(-1)?.type === 'item' && isPlainLabel(text);
  return (
    next?.type === 'item' &&
    (BOLD_LABEL.test(text) || CAPITALS.test(text) || followsOne || isUsualSection(plainWords(text)))
  );
}

/** An advisory's own headings, such as "Am I vulnerable?", may be of its own level. These are not its own. */
function opensNotes(title: string, next: Block | undefined): boolean {
  const citesPr = next?.type === 'item' && /\(\[?#\d|\/pull\/\d/.test(textOf(next.lines));
  return (
    kindNamed(title) !== null ||
    /\b(?:change[sd]|change ?log|upgrade notes|action required)\b/i.test(title) ||
    (citesPr && !/detail|reference|link|patch|fix/i.test(title))
  );
}

function partsOf(blocks: Block[]): Part[] {
  let part: Part = { heading: null, title: '', level: 0, blocks: [] };
  const parts = [part];
  let isInAdvisory = false;
  for (const [index, block] of blocks.entries()) {
    const isHeading = block.type === 'heading' || (!isInAdvisory && isLabel(block, blocks[index + 1], part));
    const title = isHeading ? headingTitle(block) : '';
    const endsAdvisory = (): boolean =>
      block.level < part.level ||
      isAdvisoryHeading(title) ||
      (block.level === part.level && opensNotes(title, blocks[index + 1]));
    if (isHeading && (!isInAdvisory || endsAdvisory())) {
      part = { heading: block, title, level: block.level || LABEL_LEVEL, blocks: [] };
      parts.push(part);
      isInAdvisory = isAdvisoryHeading(title);
    } else part.blocks.push(block);
  }
  return parts;
}

/** A heading in a fragment speaks only for the list right under it. The rest may come from anywhere. */
function adjoiningCount(blocks: Block[]): number {
  const gap = blocks.findIndex((block, index) => {
    const previous = blocks[index - 1];
    if (index === 1 && previous?.type === 'paragraph') return true;
    return (
      previous &&
      block.type === 'item' &&
      (previous.type !== 'item' || lastNumber(previous.lines) + 1 < firstNumber(block.lines))
    );
  });
  return gap < 0 ? blocks.length : gap;
}

function dropRepeatedDependencies(release: ParsedRelease): void {
  const byLine = new Map(
    release.dependencies?.map((change) => [`${change.module} ${change.from} ${change.to}`, change]),
  );
  release.dependencies &&= [...byLine.values()];
}

/** Reads the blocks under a release's heading into the release. */
export function readReleaseBody(
  blocks: Block[],
  trust: Section['trust'],
  release: ParsedRelease,
  context: Context,
): void {
  const { convention, isFragment, report } = context;
  const parts = partsOf(convention.hasHeadedNotes ? withHeadedNotes(blocks) : blocks);
  const titles = new Set(parts.map(({ title }) => title.toLowerCase()));
  const above: { level: number; under: HeadingContext }[] = [];
  for (const [index, { heading, title, level, blocks: body }] of parts.entries()) {
    while (heading && (above.at(-1)?.level ?? 0) >= level) above.pop();
    if (heading && isAdvisoryHeading(title)) {
      release.notes.push(readAdvisory(heading, body, context));
      continue;
    }
    const parent = above.at(-1)?.under ?? NO_HEADING;
    const under = heading
      ? contextUnder(
          { title, words: simplified(title), level, isInFragment: isFragment },
          parent,
          convention.headings,
        )
      : NO_HEADING;
    // Capitals name a sort of change, and leave the notes their own scopes.
    if (heading && under.group === title && CAPITALS.test(textOf(heading.lines)))
      Object.assign(under, { group: parent.group, topic: title });
    if (heading) above.push({ level, under });
    const since = sinceOf(title);
    if (since !== release.version && trust === 'all') release.since ??= since;

    const isLeaf = (parts[index + 1]?.level ?? 0) <= level;
    if (heading && body.length === 0 && isLeaf && !isUsualSection(title)) {
      report.skip(
        firstNumber(heading.lines),
        lastNumber(heading.lines),
        `the heading ${quoted(title)} has no notes of its own`,
      );
    }
    const reach = isFragment ? adjoiningCount(body) : body.length;
    readSection({ blocks: body.slice(0, reach), heading: under, titles, trust }, release, context);
    if (reach === body.length) continue;
    readSection({ blocks: body.slice(reach), heading: NO_HEADING, titles, trust }, release, context);
    above.length = 0;
  }
  dropRepeatedDependencies(release);
}
