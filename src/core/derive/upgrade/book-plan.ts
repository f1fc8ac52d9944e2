import type { Book } from '../../model';
import { recordedEventsOf } from '../effects/recorded';
import { componentVersionsOf } from './components';
import { dependencyListsOf, planDependencies } from './dependencies';
import { historyOf } from './known-releases';
import { overviewOf } from './overview';
import { segmentKeysFor, startPlan, type Background, type Plan } from './plan';
import { readRange } from './range';
import { segmentOf } from './segments';

export const backgroundOf = (book: Book): Background => ({
  componentVersions: componentVersionsOf(book),
  recorded: [...recordedEventsOf(book).values()].flat(),
});

/** Plans from the whole book what the page plans from downloaded segments. Throws a `RangeProblem`. */
export function planFromBook(book: Book, from: string, to: string): Plan {
  const history = historyOf(book);
  const range = readRange(history, from, to);
  const segments = segmentKeysFor(range).map((key) => segmentOf(book, key));
  const plan = startPlan(overviewOf(book), history, range)({ segments, ...backgroundOf(book) });
  return { ...plan, ...planDependencies(history, range, dependencyListsOf(book)) };
}
