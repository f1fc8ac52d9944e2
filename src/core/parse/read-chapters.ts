import { unique } from '../collections';
import { isNamedAsManual } from '../file-names';
import type { ParsedRelease } from '../parsed';
import { isNumbered, UNRELEASED, UNVERSIONED } from '../version';
import type { Context } from './context';
import { dateReader, warnOfUnreadDate } from './dates';
import type { Chapter } from './outline/chapters';
import { headingTitle } from './outline/headings';
import { firstNumber, lastNumber, textOf } from './outline/lines';
import type { ReleaseHeading } from './outline/release-heading';
import { emptyRelease, isEmpty, plannedFor } from './release';
import { quoted } from './report';
import { underHeading } from './repository';
import { readReleaseBody } from './sections/release-body';
import type { Section } from './sections/section';

function trustIn({ heading, release }: Chapter, { isFragment, report }: Context): Section['trust'] {
  if (isFragment) return isNamedAsManual(report.file) ? 'references' : 'likely-notes';
  if (release) return 'all';
  return heading && !/contents|index/i.test(headingTitle(heading)) ? 'lists' : 'references';
}

/** "Spring cleaning" and "(Otter)" name a release. A sentence in brackets, a build or a credit is a remark on it. */
function titleOf({ remark, dateSlot, build, yanked }: ReleaseHeading): string | null {
  const title = remark.replace(/^\((\p{Lu}[^()]*)\)$/u, '$1').replace(/^["“'](.*)["”']$/, '$1');
  const isRemark = dateSlot === 'unreadable' || build !== '' || yanked || /^[\p{Ll}([@]/u.test(title);
  return isRemark ? null : title;
}

/** One release for each version that the chapters name. */
export function readChapters(chapters: Chapter[], context: Context): ParsedRelease[] {
  const { report } = context;
  const readDate = dateReader(
    chapters.flatMap(({ release }) => release?.date ?? []),
    report,
  );
  const hasPackages = unique(chapters.flatMap(({ release }) => release?.packageName || [])).length > 1;
  const unreadDates = chapters.filter(({ release }) => release?.dateSlot === 'unreadable' && !release.date);
  const releases = new Map<string, ParsedRelease>();
  for (const chapter of chapters) {
    const { heading, release: facts, blocks } = chapter;
    const line = firstNumber((heading ?? (facts?.version === UNRELEASED ? blocks[0] : null))?.lines ?? []);
    const date = facts?.date ? readDate(facts.date, line) : null;
    if (facts && chapter === unreadDates[0])
      warnOfUnreadDate(facts.remark, line, report, unreadDates.length - 1);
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
    const [known, knownProse] = [release.notes.length, release.prose.length];
    const name = facts && !release.title && isNumbered(version) && titleOf(facts);
    if (name) release.title = name;
    else if (facts?.remark) {
      release.prose.push({
        title: '',
        role: 'other',
        ...context.render(facts.remark, line),
        source: report.at(line),
      });
    }
    const own = underHeading(context.own, textOf(heading?.lines ?? []));
    readReleaseBody(blocks, trustIn(chapter, context), release, { ...context, own });
    if (facts?.packageName && hasPackages)
      for (const note of release.notes.slice(known))
        note.sigs = unique([...context.groups.named(facts.packageName), ...note.sigs]);
    if (facts?.plannedVersion) {
      for (const note of release.notes.slice(known))
        note.topic = plannedFor(facts.plannedVersion, note.topic);
      for (const prose of release.prose.slice(knownProse))
        prose.title = plannedFor(facts.plannedVersion, prose.title);
    }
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
