import { z } from 'zod';
import { MAX_FILE_LINES } from '../../limits';
import type { DownloadTable } from '../../model';
import type { ParsedRelease, ParseOptions } from '../../parsed';
import { isPrerelease, UNVERSIONED } from '../../version';
import { readReleases } from '../changelog';
import { findDate } from '../dates';
import { statedDocument } from '../document';
import { checkSize } from '../markdown/guard';
import { webAddress } from '../markdown/links';
import type { Renderer } from '../markdown/render';
import { plainWords } from '../outline/headings';
import { toLines, type Line } from '../outline/lines';
import { headingOf, readReleaseHeading, type ReleaseHeading } from '../outline/release-heading';
import { releaseLine } from '../outline/stated';
import type { Findings } from '../parse-file';
import { LimitError, quoted, type Report } from '../report';
import { tidy } from '../tidy';
import { isTable } from './dates-file';

const words = z.string().transform(tidy).nullish();

const releaseSchema = z.object({
  tag_name: z.string().max(300).transform(tidy),
  name: words,
  body: words,
  draft: z.boolean().nullish(),
  prerelease: z.boolean().nullish(),
  published_at: words,
  html_url: words,
  assets: z
    .array(z.object({ name: z.string().transform(tidy), browser_download_url: words, digest: words }))
    .nullish(),
});

type GitHubRelease = z.infer<typeof releaseSchema>;

/** One release, a page of them, or the list of pages that `gh api --paginate --slurp` writes. */
const itemsOf = (value: unknown): unknown[] => [value].flat(2);

export const isGitHubReleases = (value: unknown): boolean =>
  itemsOf(value).some((item) => isTable(item) && 'tag_name' in item);

/** The line of each release in the file. */
function tagLines(text: string): number[] {
  return text
    .split('\n')
    .flatMap((line, index) => Array.from(line.matchAll(/(?<!\\)"tag_name"\s*:/g), () => index + 1));
}

function headingFor({ tag_name: tag, name, published_at: published }: GitHubRelease): ReleaseHeading {
  const title = name?.trim().slice(0, 200) ?? '';
  const [ofTag, ofTitle] = [tag.replace(/\/(?=v?\d+\.\d)/, '@'), title].map(readReleaseHeading);
  const heading = ofTag ?? ofTitle ?? headingOf(UNVERSIONED);
  return {
    ...heading,
    version: heading.isDateOnly ? `v${heading.date?.replace(/\D/g, '.')}` : heading.version,
    isDateOnly: false,
    date: findDate(published?.slice(0, 40) ?? ''),
    dateSlot: null,
    yanked: ofTitle?.yanked ?? false,
    remark: ofTitle?.remark ?? (title === tag && ofTag ? '' : title || (ofTag ? '' : tag)),
  };
}

/** Tools that copy a changelog's section bring its heading along. */
function bodyOf({ body }: GitHubRelease, { version }: ReleaseHeading): string[] {
  const lines = toLines(body?.trim() ?? '').map(({ text }) => text);
  const [, title] = /^#{1,6} (.*)/.exec(lines[0] ?? '') ?? [];
  return title && readReleaseHeading(plainWords(title))?.version === version ? lines.slice(1) : lines;
}

const MARKED_AS_PRERELEASE = 'This release is marked as a pre-release on GitHub.';

function markProvisional(release: ParsedRelease): void {
  release.provisional = true;
  release.prose.unshift({
    title: 'Pre-release',
    role: 'warning',
    text: MARKED_AS_PRERELEASE,
    html: `<p>${MARKED_AS_PRERELEASE}</p>`,
    source: release.source,
  });
}

function assetsOf({ assets }: GitHubRelease): DownloadTable[] {
  if (!assets?.length) return [];
  const hasDigests = assets.some(({ digest }) => digest);
  const rows = assets.map(({ name, browser_download_url: url, digest }) => ({
    name,
    url: webAddress(url ?? ''),
    details: hasDigests ? [digest ?? ''] : [],
  }));
  return [{ title: 'Assets', columns: hasDigests ? ['digest'] : [], rows }];
}

function publishedReleases(
  value: unknown,
  text: string,
  report: Report,
): { data: GitHubRelease; line: number }[] {
  const starts = tagLines(text);
  return itemsOf(value).flatMap((item, index) => {
    const line = starts[index] ?? 1;
    const { data, error } = releaseSchema.safeParse(item);
    const field = error?.issues[0]?.path.join('.') || 'tag_name';
    if (!data)
      report.warn(
        line,
        `this release is left out, because its "${field}" is missing or of the wrong type. Download the file again.`,
      );
    else if (data.draft) report.skip(line, line, 'a draft');
    return data && !data.draft ? [{ data, line }] : [];
  });
}

/** Reads the answer of GitHub's API for a repository's releases. */
export function readGitHubReleases(
  value: unknown,
  text: string,
  options: ParseOptions,
  report: Report,
  renderer: Renderer,
): Findings {
  const published = publishedReleases(value, text, report).map((each) => ({
    ...each,
    heading: headingFor(each.data),
  }));
  const lines: Line[] = [];
  const linesInFile: number[] = [];
  for (const { data, line, heading } of published) {
    if (heading.version === UNVERSIONED)
      report.warn(
        line,
        `the tag ${quoted(data.tag_name)} is no version, so its notes are filed as unversioned. Put a version in the release's title.`,
      );
    lines.push(releaseLine(heading, linesInFile.push(line)));
    for (const written of bodyOf(data, heading)) {
      checkSize(written.length, 1, line);
      lines.push({ text: written, number: linesInFile.push(line) });
    }
    if (lines.length > MAX_FILE_LINES)
      throw new LimitError(
        line,
        `up to here, the releases have over ${MAX_FILE_LINES.toLocaleString('en')} lines. Split the file.`,
      );
  }
  report.mapLines((line) => linesInFile[line - 1] ?? 1);
  const repository =
    options.repository ?? webAddress(published[0]?.data.html_url ?? '')?.match(/^(.+)\/releases\/tag\//)?.[1];
  const findings = readReleases(statedDocument(lines, report), { ...options, repository }, report, renderer);
  const releases = new Map(findings.releases.map((release) => [release.version, release]));
  for (const { data, heading } of published) {
    const release = releases.get(heading.version);
    release?.downloads.push(...assetsOf(data));
    if (release && data.prerelease && !isPrerelease(release.version)) markProvisional(release);
  }
  return findings;
}
