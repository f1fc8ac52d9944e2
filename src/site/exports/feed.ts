import { x } from 'xastscript';
import { groupBy, memoize, unique } from '../../core/collections';
import { appearancesOf, type Appearance } from '../../core/derive/changes';
import type { Line } from '../../core/derive/lines';
import { hasCves } from '../../core/derive/security/cves';
import { xmlDocument } from '../../core/export/xml';
import type { Book, Release } from '../../core/model';
import { sigTitle } from '../../core/names';
import type { Urls } from '../../core/urls';
import { isNumbered } from '../../core/version';
import { counted } from '../../core/words';
import { isSecurityNote } from '../models/glance';
import type { Site } from '../sites';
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

const DAY_ZERO = '1970-01-01';

const timeOf = (day: string, seconds = 0): string =>
  new Date(Date.parse(day) + seconds * 1000).toISOString().replace('.000', '');

/**
 * Atom wants a time for every item, and readers take a new time for a new edit. So an undated release takes that
 * of the next dated version up. With none, it comes a second after the version below it, whatever day it is today.
 */
const timesOf = memoize(({ releases }: Book): Map<string, string> => {
  const numbered = releases.filter(({ version }) => isNumbered(version));
  const newestDated = numbered.findIndex(({ date }) => date);
  const undatedOnTop = newestDated < 0 ? numbered.length : newestDated;
  let day = numbered[newestDated]?.date ?? DAY_ZERO;
  return new Map(
    numbered.map(({ version, date }, index) => [
      version,
      timeOf((day = date ?? day), Math.max(0, undatedOnTop - index)),
    ]),
  );
});

type FeedHead = Pick<Subject, 'title' | 'feed' | 'page'> & { id: string; author: string };

/** A release in a feed. Its entry is made only if the feed has room for it. */
interface Item {
  time: string;
  entry(): ReturnType<typeof x>;
}

/** An id must outlast a move of the site (RFC 4287, 4.2.6), so it has neither the origin nor the base path. */
const idOf = (owner: string, { base }: Urls, feed: string): string =>
  `urn:changebook:${encodeURIComponent(owner)}:/${feed.slice(base.length)}`;

/** The packages of a monorepo share a repository, and often a version. */
const ownerOf = ({ book: { project }, folder }: Publication): string =>
  [project.repository ?? project.title, folder].filter(Boolean).join('#');

function itemsOf(publication: Publication, subject: Subject): Item[] {
  const { book, urls, origin } = publication;
  const { title } = book.project;
  return subject.releases
    .filter(({ version }) => isNumbered(version))
    .map((release) => {
      const time = timesOf(book).get(release.version) ?? timeOf(DAY_ZERO);
      const page = origin + urls.release(release.version);
      const name = `${title} ${release.version}${release.yanked ? ' (yanked)' : ''}`;
      const entry: Item['entry'] = () =>
        x('entry', [
          x('id', `${idOf(ownerOf(publication), urls, subject.feed)}#${encodeURIComponent(release.version)}`),
          x('title', [name, subject.headline?.(release) ?? release.title].filter(Boolean).join(': ')),
          x('link', { href: page }),
          x('updated', time),
          release.date && x('published', timeOf(release.date)),
          x('content', { type: 'html', 'xml:base': page }, contentOf(publication, release)),
        ]);
      return { time, entry };
    });
}

function feedDocument(head: FeedHead, origin: string, items: Item[]): string {
  const newest = items.toSorted((a, b) => b.time.localeCompare(a.time)).slice(0, MOST_RELEASES);
  return xmlDocument(
    x('feed', { xmlns: 'http://www.w3.org/2005/Atom' }, [
      x('id', head.id),
      x('title', head.title),
      x('updated', newest[0]?.time ?? timeOf(DAY_ZERO)),
      x('author', [x('name', head.author)]),
      x('link', { rel: 'self', type: 'application/atom+xml', href: origin + head.feed }),
      x('link', { rel: 'alternate', type: 'text/html', href: origin + head.page }),
      ...newest.map(({ entry }) => entry()),
    ]),
  );
}

function atom(publication: Publication, subject: Subject): string {
  const { book, urls, origin } = publication;
  const head = { ...subject, id: idOf(ownerOf(publication), urls, subject.feed), author: book.project.title };
  return feedDocument(head, origin, itemsOf(publication, subject));
}

/** The releases of the given notes, each holding only those and its warnings. */
const narrowedTo = (appearances: Appearance[]): Release[] =>
  [...groupBy(appearances, ({ release }) => release)].map(([release, own]) => ({
    ...release,
    entries: own.map(({ entry }) => entry),
    prose: release.prose.filter(({ role }) => role === 'warning'),
  }));

const appearancesBySig = memoize((book: Book) => groupBy(appearancesOf(book), ({ entry }) => entry.sigs));

const allReleases = ({ book, urls }: Publication): Subject => ({
  title: `${book.project.title} releases`,
  feed: urls.releasesFeed(),
  page: urls.releases(),
  releases: book.releases,
});

export const releasesFeed = (publication: Publication): string => atom(publication, allReleases(publication));

/** The releases of several projects. Each keeps the id that it has in its own project's feed. */
export function sharedFeed({ frame, urls, origin }: Site, projects: Publication[]): string {
  const feed = urls.releasesFeed();
  // Projects come and go, so the shared feed goes by the site's title.
  const id = idOf(frame.fullTitle, urls, feed);
  const items = projects.flatMap((project) => itemsOf(project, allReleases(project)));
  return feedDocument(
    { id, title: frame.fullTitle, author: frame.title, feed, page: urls.home() },
    origin,
    items,
  );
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
