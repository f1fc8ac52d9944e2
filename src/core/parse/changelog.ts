import { sum, unique } from '../collections';
import { isNamedAsChangelog, isNamedAsManual } from '../file-names';
import type { ParsedFile, ParsedRelease, ParseOptions } from '../parsed';
import { isNumbered, UNVERSIONED } from '../version';
import type { Context } from './context';
import { markdownConventionOf } from './conventions';
import { dateReader } from './dates';
import { readDocument } from './document';
import { attributionEffort } from './markdown/effort';
import type { Renderer } from './markdown/render';
import { Groups } from './notes/groups';
import { havePlainScopes } from './notes/prefix';
import type { Block } from './outline/blocks';
import type { Chapter } from './outline/chapters';
import { headingTitle } from './outline/headings';
import { BULLET, firstNumber, lastNumber, textOf } from './outline/lines';
import type { Findings } from './parse-file';
import { isDraft, isMeantAsNotes } from './publishing';
import { emptyRelease, isEmpty } from './release';
import { lineAt, quoted, type Report } from './report';
import { findOwnRepository } from './repository';
import { readReleaseBody } from './sections/release-body';
import type { Section } from './sections/section';
import { versionOfFile } from './versions';

const MANUAL = /^(?:(readme)|contributing|security)(?:\.[a-z]+)?$/i;
const ABOUT_RELEASES = /\b(?:change ?log|changes|history|releases?|versions|news|what's new)\b/i;

/** A README's "## Vue 3.0" is no release, unless a date or a heading such as "Changelog" says so. */
function isManual(file: string, chapters: Chapter[], blocks: Block[]): boolean {
  const [name, readme] = MANUAL.exec(file) ?? [];
  if (!name || chapters.some(({ release }) => release && (release.date || (readme && !release.name))))
    return false;
  return (
    !readme || !blocks.some((block) => block.type === 'heading' && ABOUT_RELEASES.test(headingTitle(block)))
  );
}

function trustIn({ heading, release }: Chapter, { isFragment, report }: Context): Section['trust'] {
  if (isFragment) return isNamedAsManual(report.file) ? 'references' : 'likely-notes';
  if (release) return 'all';
  return heading && !/contents|index/i.test(headingTitle(heading)) ? 'lists' : 'references';
}

function readChapters(chapters: Chapter[], context: Context): ParsedRelease[] {
  const { report } = context;
  const readDate = dateReader(
    chapters.flatMap(({ release }) => release?.date ?? []),
    report,
  );
  const hasPackages = unique(chapters.flatMap(({ release }) => release?.packageName || [])).length > 1;
  const releases = new Map<string, ParsedRelease>();
  for (const chapter of chapters) {
    const { heading, release: facts, blocks } = chapter;
    const line = firstNumber(heading?.lines ?? []);
    const date = facts?.date ? readDate(facts.date, line) : null;
    const version =
      (facts?.isDateOnly ? date && `v${date.replaceAll('-', '.')}` : facts?.version) || UNVERSIONED;
    const release = releases.get(version) ?? emptyRelease(version, report.at(line));
    if (date && release.date && date !== release.date) {
      const cause = `${version} is also at line ${release.source.line}, dated ${release.date}, so the two are joined`;
      report.warn(
        line,
        `${cause}. ${hasPackages ? 'Give each package a site of its own' : 'Mend the version of one'}.`,
      );
    }
    release.date ??= isNumbered(version) ? date : null;
    release.yanked ||= facts?.yanked ?? false;
    if (facts?.remark) {
      release.prose.push({
        title: '',
        role: 'other',
        ...context.render(facts.remark, line),
        source: report.at(line),
      });
    }
    const known = release.notes.length;
    readReleaseBody(blocks, trustIn(chapter, context), release, context);
    if (facts?.packageName && hasPackages)
      for (const note of release.notes.slice(known))
        note.sigs = unique([...context.groups.named(facts.packageName), ...note.sigs]);
    if (isNumbered(version) || !isEmpty(release)) releases.set(version, release);

    if (!heading || isNumbered(version)) continue;
    const title = quoted(`${'#'.repeat(heading.level)} ${headingTitle(heading)}`);
    if (release.notes.length === known && (!facts || isEmpty(release)))
      report.skip(line, lastNumber(heading.lines), `${title} has no notes`);
    else if (!facts)
      report.warn(
        line,
        `${title} has no version, so its notes are filed as unversioned. Write it as "${'#'.repeat(heading.level)} 2.4.0".`,
      );
  }
  return [...releases.values()];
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

/** Reads a Markdown or plain-text file in any convention. */
export function readChangelog(
  text: string,
  options: ParseOptions,
  report: Report,
  renderer: Renderer,
): Findings {
  if (!text.trim() && (isNamedAsChangelog(report.file) || versionOfFile(report.file))) {
    report.warn(1, 'the file is empty. Restore its notes, or delete it.');
    return {};
  }
  if (isDraft(text)) {
    report.withhold(lineAt(text, text.trimEnd().length), 'its front matter marks it as a draft.');
    return {};
  }
  const { chapters, title, isFragment } = readDocument(text, report);
  const blocks = chapters.flatMap((chapter) =>
    chapter.heading ? [chapter.heading, ...chapter.blocks] : chapter.blocks,
  );
  for (const block of blocks) renderer.meter.spend(attributionEffort(block), firstNumber(block.lines));
  const linked = blocks.map(({ lines }) => textOf(lines)).join('\n');
  const own = findOwnRepository(linked, options);
  const bullets = blocks.flatMap(({ type, lines }) =>
    type === 'item' ? (lines[0]?.text.replace(BULLET, '') ?? []) : [],
  );
  const convention = markdownConventionOf(
    { file: report.file, text: linked, blocks, bullets, isFragment },
    options.convention,
  );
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
  const hasRelease = chapters.some(({ release }) => release);
  const lastLine = lastNumber(blocks.at(-1)?.lines ?? []);
  if (text.startsWith('#!') || (hasRelease && isManual(report.file, chapters, blocks))) {
    report.skipFile(lastLine, 'a script, or a manual whose versions have no dates, so not a changelog');
    return {};
  }
  const releases = !hasRelease && isNamedAsManual(report.file) ? [] : readChapters(chapters, context);
  const isReferenced = releases.some(({ notes }) => notes.some(({ prs }) => prs.length > 0));
  const isNamedAsNotes = isNamedAsChangelog(report.file) && releases.length > 0;
  if (!hasRelease && !isReferenced && !isNamedAsNotes) {
    report.skipFile(lastLine, 'no release heading and no note with a reference, so not a changelog');
    return {};
  }
  if (!isMeantAsNotes(report.file, releases, options)) {
    report.withhold(
      lastLine,
      'neither its name nor its notes show that it tells of releases. Give it as a PATH to publish it.',
    );
    return {};
  }
  if (!hasRelease && isNamedAsNotes) {
    report.warn(
      1,
      'no heading names a release, so the notes are filed as unversioned. Start each release with a heading such as "## 2.4.0".',
    );
  }
  return {
    format: isFragment ? 'fragment' : 'changelog',
    convention: convention.name,
    releases,
    title,
    repository: ['checkout', 'guess'].includes(own.evidence) ? null : own.repository,
    grouping: groupingOf(releases, chapters, context),
  };
}
