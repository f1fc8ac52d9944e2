import { x } from 'xastscript';
import { groupBy, memoize, unique } from '../../core/collections';
import { appearancesOf, type Appearance } from '../../core/derive/changes';
import type { Line } from '../../core/derive/lines';
import { hasCves } from '../../core/derive/security/cves';
import { xmlDocument } from '../../core/export/xml';
import type { Book, Release } from '../../core/model';
import { sigTitle } from '../../core/names';
import { isNumbered } from '../../core/version';
import { counted } from '../../core/words';
import { isSecurityNote } from '../models/home';
import { contentOf } from './feed-content';
import type { Publication } from './publication';

interface Subject {
  title: string;
  feed: string;
  page: string;
  /** The releases to tell of, each with only the notes that belong to the subject. */
  releases: Release[];
  /** What follows the version in an item's title. */
  headline?(release: Release): string;
}

const MOST_RELEASES = 30;

/** Atom wants a time for every item, so an undated release takes that of the next version up, or today's. */
const daysOf = memoize(({ project, releases }: Book): Map<string, string> => {
  let day = project.today;
  return new Map(releases.map(({ version, date }) => [version, (day = date ?? day)]));
});

const timeOf = (day: string): string => `${day}T00:00:00Z`;

function atom(publication: Publication, subject: Subject): string {
  const { book, urls, origin } = publication;
  const { title, today } = book.project;
  const id = origin ? origin + subject.feed : `urn:changebook:${encodeURIComponent(title)}:${subject.feed}`;
  const items = subject.releases
    .filter(({ version }) => isNumbered(version))
    .map((release) => ({ release, day: daysOf(book).get(release.version) ?? today }))
    .sort((a, b) => b.day.localeCompare(a.day))
    .slice(0, MOST_RELEASES);
  const entries = items.map(({ release, day }) => {
    const page = origin + urls.release(release.version);
    const name = `${title} ${release.version}${release.yanked ? ' (yanked)' : ''}`;
    return x('entry', [
      x('id', `${id}#${encodeURIComponent(release.version)}`),
      x('title', subject.headline ? `${name}: ${subject.headline(release)}` : name),
      x('link', { href: page }),
      x('updated', timeOf(day)),
      release.date && x('published', timeOf(release.date)),
      x('content', { type: 'html', 'xml:base': page }, contentOf(publication, release)),
    ]);
  });
  return xmlDocument(
    x('feed', { xmlns: 'http://www.w3.org/2005/Atom' }, [
      x('id', id),
      x('title', subject.title),
      x('updated', timeOf(items[0]?.day ?? today)),
      x('author', [x('name', title)]),
      x('link', { rel: 'self', type: 'application/atom+xml', href: origin + subject.feed }),
      x('link', { rel: 'alternate', type: 'text/html', href: origin + subject.page }),
      ...entries,
    ]),
  );
}

/** The releases of the given notes, each holding only those. */
const narrowedTo = (appearances: Appearance[]): Release[] =>
  [...groupBy(appearances, ({ release }) => release)].map(([release, own]) => ({
    ...release,
    entries: own.map(({ entry }) => entry),
  }));

const appearancesBySig = memoize((book: Book) => groupBy(appearancesOf(book), ({ entry }) => entry.sigs));

export function releasesFeed(publication: Publication): string {
  const { book, urls } = publication;
  const title = `${book.project.title} releases`;
  return atom(publication, {
    title,
    feed: urls.releasesFeed(),
    page: urls.releases(),
    releases: book.releases,
  });
}

export function lineFeed(publication: Publication, { name, releases }: Line): string {
  const { book, urls } = publication;
  const title = `${book.project.title} ${name} releases`;
  return atom(publication, { title, feed: urls.lineFeed(name), page: urls.line(name), releases });
}

export function sigFeed(publication: Publication, sig: string): string {
  const { book, urls } = publication;
  const name = book.project.grouping ? sigTitle(sig, book.project.grouping) : sig;
  return atom(publication, {
    title: `${book.project.title}: ${name}`,
    feed: urls.sigFeed(sig),
    page: urls.sig(sig),
    releases: narrowedTo(appearancesBySig(book).get(sig) ?? []),
    headline: ({ entries }) => `${counted(entries.length, 'note')} for ${name}`,
  });
}

const MOST_CVES_NAMED = 3;

function alertsOf({ entries }: Release): string {
  const cves = unique(entries.flatMap((entry) => entry.cves));
  const unnamed = entries.filter((entry) => isSecurityNote(entry) && entry.cves.length === 0).length;
  const urgent = entries.filter(({ actionRequired }) => actionRequired).length;
  const alerts = [
    cves.length > MOST_CVES_NAMED ? counted(cves.length, 'CVE') : cves.join(', '),
    unnamed > 0 && counted(unnamed, 'security note'),
    urgent > 0 && `${counted(urgent, 'note')} with action required`,
  ];
  return alerts.filter(Boolean).join(', ');
}

export function securityFeed(publication: Publication): string {
  const { book, urls } = publication;
  return atom(publication, {
    title: `${book.project.title}: security and urgent notes`,
    feed: urls.securityFeed(),
    page: hasCves(book) ? urls.security() : urls.home(),
    releases: narrowedTo(
      appearancesOf(book).filter(({ entry }) => entry.actionRequired || isSecurityNote(entry)),
    ),
    headline: alertsOf,
  });
}
