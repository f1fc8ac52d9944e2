import { DomUtils, parseDocument } from 'htmlparser2';
import { toString } from 'mdast-util-to-string';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { describe, expect, test } from 'vitest';
import { buildBook } from '../../../src/core/derive/book';
import { linesOf } from '../../../src/core/derive/lines';
import { parseFile } from '../../../src/core/parse/parse-file';
import { Urls } from '../../../src/core/urls';
import { releaseJson } from '../../../src/core/export/api';
import { llmsText, openSearch } from '../../../src/site/exports/discovery';
import { lineFeed, releasesFeed, securityFeed, sigFeed } from '../../../src/site/exports/feed';
import { releaseMarkdown, releaseOutline } from '../../../src/site/exports/release-markdown';
import { readXml } from './support';

function publish(changelog: string, { origin = 'https://example.com', title = 'Barge' } = {}) {
  const { book } = buildBook([parseFile('CHANGELOG.md', changelog)], {
    config: { title },
    surroundings: { name: 'barge', repository: null },
    logo: null,
    today: '2025-06-01',
    syncedOn: null,
  });
  return { book, urls: new Urls('notes'), origin };
}

const note = (text: string, pr: number, sig: string) =>
  `- ${text} ([#${pr}](https://example.com/barge/pull/${pr}), [@ada](https://example.com/ada)) [SIG ${sig}]`;

const CHANGELOG = `# Changelog

## Unreleased

${note('Paints the hull.', 5, 'Deck')}

## 2.0.0 - 2025-02-01

### Added

${note('Action required: drain the bilge first.', 4, 'Hull')}
${note('Adds a `--winch` flag.', 3, 'Deck')}

## 2.0.0-rc.1

${note('Adds a `--winch` flag.', 3, 'Deck')}

## 1.9.1 - 2025-03-01

### Fixed

${note('Fixes CVE-2099-1234 in the hatch.', 2, 'Hull')}
`;

describe('feeds', () => {
  const site = publish(CHANGELOG);
  const titles = (feed: string) => readXml(feed).texts('title', 'entry');

  test('list what was released, the latest day first', () => {
    const feed = readXml(releasesFeed(site));
    expect(feed.texts('title', 'entry')).toEqual(['Barge v1.9.1', 'Barge v2.0.0', 'Barge v2.0.0-rc.1']);
    expect(feed.texts('updated').map((time) => time.slice(5, 10))).toEqual([
      '03-01',
      '03-01',
      '02-01',
      '02-01',
    ]);
    expect(feed.texts('published')).toEqual(['2025-03-01T00:00:00Z', '2025-02-01T00:00:00Z']);
    expect(feed.texts('name', 'author')).toEqual(['Barge']);
    expect(feed.texts('content')[0]).toContain('href="https://example.com/notes/releases/v1.9.1/#pr-2"');
  });

  test('keep their ids when the site moves', () => {
    const moved = { ...site, origin: 'https://example.org', urls: new Urls('/') };
    const [before, after] = [site, moved].map((each) => readXml(releasesFeed(each)).texts('id'));
    expect(new Set(before).size).toBe(4);
    expect(after).toEqual(before);
  });

  test('give two packages of one repository different ids for one version', () => {
    const idsOf = (folder: string) => {
      const { book, urls, origin } = publish(CHANGELOG);
      book.project.repository = 'https://example.com/fleet';
      return readXml(releasesFeed({ book, origin, folder, urls: urls.project(folder) })).texts('id');
    };
    expect(new Set([...idsOf('barge'), ...idsOf('tug')]).size).toBe(8);
  });

  test("open with a release's own words, unless they are about one SIG", () => {
    const told = publish(`## 1.0.0\n\nShe floats at last.\n\n### Added\n\n${note('A mast.', 1, 'Deck')}`);
    expect(readXml(releasesFeed(told)).texts('content')[0]).toMatch(/^<p>She floats at last.*A mast/s);
    expect(readXml(sigFeed(told, 'deck')).texts('content')[0]).toMatch(/^<h2>Features.*A mast/s);
  });

  test("keep an undated release's time on a later day, and when another follows it", () => {
    const older = '## 1.1.0\n\n- B\n\n## 1.0.0 - 2025-01-01\n\n- A';
    const timesOf = (changelog: string, today: string) => {
      const publication = publish(changelog);
      publication.book.project.today = today;
      return readXml(releasesFeed(publication)).texts('updated', 'entry');
    };
    const first = timesOf(older, '2025-06-01');
    expect(first).toEqual(['2025-01-01T00:00:01Z', '2025-01-01T00:00:00Z']);
    expect(timesOf(`## 1.2.0\n\n- C\n\n${older}`, '2025-07-09')).toEqual(['2025-01-01T00:00:02Z', ...first]);
  });

  test('put what needs action first', () => {
    const content = readXml(releasesFeed(site)).texts('content')[1]!;
    expect(content).toMatch(/^<h2>Action required<.*bilge.*<h2>Features<.*winch/);
  });

  test('keep to their subject', () => {
    expect(titles(lineFeed(site, linesOf(site.book)[1]!))).toEqual(['Barge v1.9.1']);
    expect(titles(securityFeed(site))).toEqual([
      'Barge v1.9.1: CVE-2099-1234',
      'Barge v2.0.0: 1 note with action required',
    ]);
    expect(titles(sigFeed(site, 'deck'))[0]).toBe('Barge v2.0.0: 1 note for SIG Deck');
    expect(sigFeed(site, 'deck')).not.toContain('bilge');
    expect(securityFeed(site)).not.toContain('winch');
  });

  test('have ids and times without an address, a date or any item', () => {
    const bare = publish('## 1.0.0\n\n- Floats.\n', { origin: '' });
    const feed = readXml(releasesFeed(bare));
    const id = 'urn:changebook:Barge:/feeds/releases.xml';
    expect(feed.texts('id')).toEqual([id, `${id}#v1.0.0`]);
    expect(feed.texts('updated')).toEqual(['1970-01-01T00:00:01Z', '1970-01-01T00:00:01Z']);
    expect(feed.elements('link').at(-1)?.attribs.href).toBe('/notes/releases/v1.0.0/');
    expect(readXml(securityFeed(bare)).texts('updated')).toHaveLength(1);
  });

  test('are bounded, and count the notes that they leave out', () => {
    const notes = Array.from({ length: 400 }, (_, index) => note(`Mends plank ${index}.`, index + 1, 'Hull'));
    const older = Array.from({ length: 40 }, (_, minor) => `## 1.${minor}.0\n\n- Floats.`);
    const contents = readXml(
      releasesFeed(publish(['## 2.0.0', notes.join('\n'), ...older].join('\n\n'))),
    ).texts('content');
    expect(contents).toHaveLength(30);
    expect(contents[0]!.length).toBeLessThan(13_000);
    expect(contents[0]).toContain(
      `>${400 - contents[0]!.match(/<li>/g)!.length} more notes in the full release<`,
    );
  });
});

test('a release as Markdown has its facts, sections and credits', () => {
  const site = publish(CHANGELOG);
  expect(releaseMarkdown(site, releaseOutline(site.book, site.book.releases[1]!))).toBe(`# Barge v2.0.0

Released 2025-02-01. [Read on the web](https://example.com/notes/releases/v2.0.0/).

## Action required

- Action required: drain the bilge first. ([#4](https://example.com/notes/pr/4/), @ada, SIG Hull)

## Features

- Adds a \`--winch\` flag. ([#3](https://example.com/notes/pr/3/), @ada, SIG Deck)
`);
});

test('markup in a title or a note stays text in every export', () => {
  const title = '<b>A&amp;B</b> ]]> *x*';
  const text = 'Logs <podname> for /livez/* ]]> ]]> & exits.';
  const site = publish(`## 1.0.0\n\n- ${text}\n- Rings \u0007\uFFFF twice.\n`, { title });
  const release = site.book.releases[0]!;
  const rendered = (markdown: string) =>
    toString(unified().use(remarkParse).use(remarkGfm).parse(markdown), { includeHtml: false });

  const feed = readXml(releasesFeed(site));
  expect(feed.texts('title')).toEqual([`${title} releases`, `${title} v1.0.0`]);
  expect(DomUtils.textContent(parseDocument(feed.texts('content')[0]!))).toContain(text);
  expect(
    readXml(openSearch({ ...site, frame: { title, fullTitle: title } } as never)).texts('Description')[0],
  ).toContain(title);
  expect(rendered(llmsText(site))).toContain(title);
  const markdown = rendered(releaseMarkdown(site, releaseOutline(site.book, release)));
  expect(markdown).toContain(title);
  expect(markdown).toContain(text);
  expect(JSON.parse(releaseJson(release))).toMatchObject({ entries: [{ text }, {}] });
});
