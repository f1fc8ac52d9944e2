import { isNamedAsManual } from '../file-names';
import type { ParseOptions } from '../parsed';
import { lineOf, opensLine } from '../version';
import { textConventionOf } from './conventions';
import type { TextConvention } from './conventions/convention';
import { LINKED_CREDIT } from './conventions/kubernetes';
import { checkSize } from './markdown/guard';
import { isCutOff } from './notes/source';
import { toBlocks, type Block } from './outline/blocks';
import { takeDateLine, toChapters, type Chapter } from './outline/chapters';
import { markCutOff } from './outline/cut-off';
import { inlineReferenceLinks } from './outline/definitions';
import { readFrontMatter, type FrontMatter } from './outline/front-matter';
import { headingTitle } from './outline/headings';
import { fenceOf, isBullet, textOf, toLines, withSpacedBullets, type Line } from './outline/lines';
import { withPendingNotes } from './outline/pending';
import { headingOf, readReleaseHeading, sinceOf } from './outline/release-heading';
import { findReleases } from './outline/releases';
import { statedChapters } from './outline/stated';
import { withoutPrivateText } from './outline/private-text';
import { Report } from './report';
import { inferTitle } from './title';
import { versionOfFile } from './versions';

/** One file, cut into chapters. */
export interface Document {
  chapters: Chapter[];
  title: string | null;
  isFragment: boolean;
  /** The convention that it was rewritten from, if any. */
  convention?: TextConvention;
}

const ENDS_A_NOTE = /(?:\.\.\.|…|\)\)|\[SIG [^\]]{1,600}\])$/;

/** Indented text after a blank line may come from anywhere, unless it is a list or code that a note leads into. */
const endsExcerpt = (last: string, next: string): boolean =>
  ENDS_A_NOTE.test(last.slice(-700)) || !(isBullet(next) || fenceOf(next));

/** Whether attributed notes were torn out of a longer text: lines break off, or start in the middle of something. */
function looksTorn(blocks: Block[], hasCredits: boolean): boolean {
  const lastLines = blocks.filter(({ type }) => type !== 'code').map(({ lines }) => lines.at(-1)?.text ?? '');
  if (lastLines.some(isCutOff)) return true;
  const starts = blocks.map(({ type, lines }) => (type === 'paragraph' ? (lines[0]?.text ?? '') : ''));
  const brokenOff = lastLines.filter((text) => /\S(?:\.\.\.|…)$/.test(text));
  const adrift = starts.filter((text) => text.startsWith('  '));
  return hasCredits && (/^[a-z]/.test(starts[0] ?? '') || brokenOff.length + adrift.length > 1);
}

/** The version that a file states for itself, outside its headings. */
function statedVersion({ version, title }: FrontMatter, file: string): string | null {
  const named = versionOfFile(file);
  return (
    version ??
    (named?.fromLine ? null : named?.version) ??
    (readReleaseHeading(title?.slice(0, 200) ?? '')?.version || null)
  );
}

/** "CHANGELOG-1.3.md" with no release heading holds v1.3.0, unless it may be an excerpt from a patch of that line. */
function firstOfLine(file: string, blocks: Block[], hasCredits: boolean): string | null {
  const version = versionOfFile(file)?.version;
  const [since] = blocks.flatMap((block) =>
    block.type === 'heading' ? (sinceOf(headingTitle(block)) ?? []) : [],
  );
  const mayBePatch = since ? lineOf(since) === lineOf(version ?? '') && !opensLine(since) : hasCredits;
  return version && !mayBePatch ? version : null;
}

export function readDocument(text: string, { convention: setting }: ParseOptions, report: Report): Document {
  const written = toLines(text);
  for (const line of written) checkSize(line.text.length, 1, line.number);
  const convention = textConventionOf({ file: report.file, text: textOf(written) }, setting);
  const lines = convention?.toMarkdown(written, report.file) ?? written;
  const isStated = lines.some(({ release }) => release);
  return { ...(isStated ? statedDocument(lines, report) : judgedDocument(lines, text, report)), convention };
}

/** From lines among which each release's heading is marked. */
export function statedDocument(lines: Line[], report: Report): Document {
  const chapters = statedChapters(withoutPrivateText(lines, report), report);
  return { chapters, title: inferTitle(chapters, null), isFragment: false };
}

/** From Markdown, in which it has to be judged which headings are releases. */
function judgedDocument(allLines: Line[], text: string, report: Report): Document {
  const front = readFrontMatter(allLines, report);
  const lines = withSpacedBullets(withoutPrivateText(allLines.slice(front.length), report));
  const blocks = toBlocks(lines, report);
  inlineReferenceLinks(blocks);

  const stated = statedVersion(front, report.file);
  const whole = findReleases(blocks, stated);
  const hasCredits = LINKED_CREDIT.test(text);
  const isTorn = whole.releases.size < 2 && looksTorn(blocks, hasCredits);
  const version =
    stated ?? (whole.releases.size > 0 || isTorn ? null : firstOfLine(report.file, blocks, hasCredits));
  const isFragment = isTorn || (whole.releases.size === 0 && !version);

  // A fragment is cut up again, more warily. Its faults have already been reported.
  const chapters = toChapters(
    isFragment ? findReleases(toBlocks(lines, new Report(report.file), endsExcerpt), stated) : whole,
  );
  const [start] = chapters;
  const own = chapters.find(({ release }) => release?.version === version)?.release;
  if (own) own.date ??= front.date;
  // The only release of a file may have notes above its heading, such as its breaking changes.
  const opensWithNotes = chapters.length === 2 && start?.blocks.some(({ type }) => type === 'item');
  if (start && version && (!own || opensWithNotes)) {
    start.release = { ...headingOf(version), date: front.date };
    takeDateLine(start);
  }
  const lastBlock = chapters.at(-1)?.blocks.at(-1);
  const last = lastBlock?.type === 'code' ? undefined : lastBlock?.lines.at(-1);
  if (last && markCutOff(last, text) && !isFragment)
    report.warn(
      last.number,
      'the file ends in the middle of a credit, which is left out. Restore the rest of it.',
    );
  const title = inferTitle(chapters, front.title);
  return {
    chapters: isFragment || isNamedAsManual(report.file) ? chapters : withPendingNotes(chapters),
    isFragment,
    title,
  };
}
