import { linesOf, type Line } from '../../core/derive/lines';
import type { Book, Release } from '../../core/model';
import { isRecommendable } from '../../core/version';
import { byRecency, recentCards } from './home';
import { newsItem, type NewsItem } from './news';

/** An action from further back than this many releases is no longer news. */
const RECENT_RELEASES = 10;
const MOST_ACTIONS = 2;
const NEWS_SIZE = { notes: 3, length: 320 };

/** The newest line that has a stable release, or else the newest of all. */
export const currentLine = (book: Book): Line | undefined =>
  linesOf(book).find(({ latest }) => isRecommendable(latest)) ?? linesOf(book)[0];

export const newestRelease = (book: Book): Release | undefined => currentLine(book)?.latest;

/** The first notes of a project's newest release, and then the recent actions that are not among them. */
export function projectNews(book: Book): NewsItem | undefined {
  const release = newestRelease(book);
  if (!release) return undefined;
  const item = newsItem(book, release, NEWS_SIZE);
  const earlier = byRecency(book)
    .slice(0, RECENT_RELEASES)
    .filter((other) => other !== release);
  const own = new Set(release.entries.map(({ change }) => change));
  const actions = recentCards(
    book,
    earlier,
    (entry) => entry.actionRequired && !own.has(entry.change),
    MOST_ACTIONS,
  );
  return { ...item, otherActions: actions };
}
