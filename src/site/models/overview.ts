import type { Card } from '../../core/card';
import { linesOf, type Line } from '../../core/derive/lines';
import type { Book, Release } from '../../core/model';
import { byRecency, recentCards } from './home';

/** An action from further back than this many releases is no longer news. */
const RECENT_RELEASES = 10;
const MOST_ACTIONS = 2;

/** The newest line that has a stable release, or else the newest of all. */
export const currentLine = (book: Book): Line | undefined =>
  linesOf(book).find(({ latest }) => !latest.prerelease && !latest.yanked) ?? linesOf(book)[0];

export const newestRelease = (book: Book): Release | undefined => currentLine(book)?.latest;

export const recentActions = (book: Book): Card[] =>
  recentCards(
    book,
    byRecency(book).slice(0, RECENT_RELEASES),
    ({ actionRequired }) => actionRequired,
    MOST_ACTIONS,
  );
