import { sum } from '../collections';
import { isNamedAsChangelog, isNamedAsManual } from '../file-names';
import type { ParsedFile, ParsedRelease, ParseOptions } from '../parsed';
import { counted } from '../words';
import type { Context } from './context';
import { markdownConventionOf } from './conventions';
import { readDocument, type Document } from './document';
import { attributionEffort } from './markdown/effort';
import type { Renderer } from './markdown/render';
import { Groups } from './notes/groups';
import { havePlainScopes } from './notes/prefix';
import type { Block } from './outline/blocks';
import type { Chapter } from './outline/chapters';
import { headingTitle } from './outline/headings';
import { BULLET, firstNumber, textOf } from './outline/lines';
import type { Findings } from './parse-file';
import { isDraft, isMeantAsNotes } from './publishing';
import { readChapters } from './read-chapters';
import { lineAt, type Report } from './report';
import { findOwnRepository } from './repository';
import { OUTSIDE_ANY_RELEASE } from './sections/section';
import { versionOfFile } from './versions';

const HOW_TO_HEAD = 'Start each release with a heading such as "## 2.4.0".';
const MANUAL = /^(?:(readme)|contributing|security)(?:\.[a-z]+)?$/i;
const ABOUT_RELEASES = /\b(?:change ?log|changes|history|releases?|versions|news|what's new)\b/i;

/** A README's "## Vue 3.0" is no release, unless a date or a heading such as "Changelog" says so. */
function isManual(file: string, document: Document): boolean {
  const { chapters } = document;
  const [name, readme] = MANUAL.exec(file) ?? [];
  if (!name || chapters.some(({ release }) => release && (release.date || (readme && !release.name))))
    return false;
  return (
    !readme ||
    !blocksOf(document).some((block) => block.type === 'heading' && ABOUT_RELEASES.test(headingTitle(block)))
  );
}

function groupingOf(
  releases: ParsedRelease[],
  chapters: Chapter[],
  { groups, convention }: Context,
): ParsedFile['grouping'] {
  const groupsInUse = releases.flatMap(({ notes }) => notes.flatMap(({ sigs }) => sigs));
  if (groupsInUse.length === 0) return null;
  const labels = groups.labelsOf(groupsInUse);
  if (convention.grouping) return { name: convention.grouping.name, labels };
  const headings = new Set(
    chapters.flatMap(({ blocks }) => blocks.filter(({ level }) => level > 0).map(headingTitle)),
  );
  const fromHeadings = sum(groupsInUse, (slug) => Number(headings.has(labels[slug] ?? '')));
  return { name: fromHeadings * 2 > groupsInUse.length ? 'Component' : 'Scope', labels };
}

/** An introduction is shorter than this. */
const MANY_LINES = 50;

/** Much text that is in no release shows that the file's headings were not understood. */
function warnOfUnreadText(lastLine: number, report: Report): void {
  const unread = report.diagnostics.filter(({ message }) => message === OUTSIDE_ANY_RELEASE);
  const lines = sum(unread, ({ line, endLine = line }) => endLine - line + 1);
  if (lines > MANY_LINES && (lines > lastLine / 5 || lines > MANY_LINES * 4))
    report.warn(
      unread[0]?.line ?? 1,
      `${counted(lines, 'line')} from here on are in no release, and are left out. ${HOW_TO_HEAD}`,
    );
}

const blocksOf = ({ chapters }: Document): Block[] =>
  chapters.flatMap(({ heading, blocks }) => (heading ? [heading, ...blocks] : blocks));

/** Chooses a document's convention and repository, and reads its releases. */
export function readReleases(
  document: Document,
  options: ParseOptions,
  report: Report,
  renderer: Renderer,
): Findings & { releases: ParsedRelease[] } {
  const { chapters, title, isFragment } = document;
  const blocks = blocksOf(document);
  for (const block of blocks) renderer.meter.spend(attributionEffort(block), firstNumber(block.lines));
  const text = blocks.map(({ lines }) => textOf(lines)).join('\n');
  const own = findOwnRepository(text, options);
  const bullets = blocks.flatMap(({ type, lines }) =>
    type === 'item' ? (lines[0]?.text.replace(BULLET, '') ?? []) : [],
  );
  const convention =
    document.convention ??
    markdownConventionOf({ file: report.file, text, blocks, bullets, isFragment }, options.convention);
  const context: Context = {
    convention,
    isFragment,
    hasPlainScopes: havePlainScopes(bullets, convention.prefixes),
    own,
    groups: new Groups(convention.grouping?.groupsIn),
    render: renderer.withBases({
      linkBase: options.linkBase,
      repository: own.evidence === 'own-links' ? own.repository : null,
    }),
    report,
  };
  const releases = readChapters(chapters, context);
  return {
    format: isFragment ? 'fragment' : 'changelog',
    convention: convention.name,
    releases,
    title,
    repository: ['checkout', 'guess'].includes(own.evidence) ? null : own.repository,
    grouping: groupingOf(releases, chapters, context),
  };
}

/** Reads a file of text in any convention, unless it is no changelog or was not meant for the public. */
export function readChangelog(
  text: string,
  options: ParseOptions,
  report: Report,
  renderer: Renderer,
): Findings {
  const { file } = report;
  const lastLine = lineAt(text, text.trimEnd().length);
  const isNamed = isNamedAsChangelog(file);
  if (!text.trim() && (isNamed || versionOfFile(file))) {
    report.warn(1, 'the file is empty. Restore its notes, or delete it.');
    return {};
  }
  if (isDraft(text)) {
    report.withhold(lastLine, 'its front matter or title marks it as a draft.');
    return {};
  }
  const document = readDocument(text, options, report);
  const hasRelease = document.chapters.some(({ release }) => release);
  if (text.startsWith('#!') || (hasRelease ? isManual(file, document) : isNamedAsManual(file))) {
    report.skipFile(lastLine, 'a script, or a manual with no dated release, so not a changelog');
    return {};
  }
  const findings = readReleases(document, options, report, renderer);
  const { releases } = findings;
  const isReferenced = releases.some(({ notes }) => notes.some(({ prs }) => prs.length > 0));
  if (!hasRelease && !isReferenced && !(isNamed && releases.length > 0)) {
    report.skipFile(lastLine, 'no release heading and no note with a reference, so not a changelog');
    if (isNamed && lastLine > MANY_LINES)
      report.warn(
        1,
        `no release was found in its ${counted(lastLine, 'line')}, so the file is left out. ${HOW_TO_HEAD}`,
      );
    return {};
  }
  if (!document.convention?.isPending && !isMeantAsNotes(file, text, releases, options)) {
    report.withhold(
      lastLine,
      'neither its name nor its notes show that it tells of releases. Give it as a PATH to publish it.',
    );
    return {};
  }
  if (!hasRelease && isNamed)
    report.warn(1, `no heading names a release, so the notes are filed as unversioned. ${HOW_TO_HEAD}`);
  if (!document.isFragment && !isNamedAsManual(file)) warnOfUnreadText(lastLine, report);
  return findings;
}
