import { markdownLink } from '../../export/markdown';
import { actionsAmong } from './changes';
import { filterPlan, isNarrowed } from './filter';
import type { ExportOptions } from './markdown';
import * as parts from './markdown-parts';
import type { Overview } from './overview';
import type { Plan } from './plan';
import * as words from './wording';

/** GitHub takes 65,536 characters in an issue. Some are left for the reader's own words. */
export const MOST_CHARACTERS = 64_000;

/** Tried in turn until the plan fits: notes are shortened before any item is left out. */
const ROOMS: parts.Room[] = [
  { items: Infinity, text: 2000, places: 5 },
  { items: Infinity, text: 400, places: 3 },
  { items: Infinity, text: 160, places: 1 },
  ...[200, 100, 40, 10, 0].map((items) => ({ items, text: 160, places: 1 })),
];

/** The plan for a ticket: what to act on, and where the rest is. `address` is the plan's page, if it has one. */
export function shortMarkdown(
  whole: Plan,
  overview: Overview,
  options: ExportOptions,
  address?: string,
): string {
  const { filter, marks, uses } = options;
  const { from, to, known } = whole;
  const [actions, allActions] = [actionsAmong(filterPlan(whole, filter).gained), actionsAmong(whole.gained)];
  const rest = address
    ? markdownLink('The whole plan', address)
    : `${parts.code(`changebook upgrade ${from.version} ${to.version}`)} prints the whole plan, which`;
  const write = (room: parts.Room): string =>
    parts.joined([
      parts.title(whole, overview),
      `${rest} also lists every removal and change.`,
      ...(uses ? parts.findings(uses, room) : []),
      ...parts.summary(whole, overview),
      isNarrowed(filter) &&
        `**Filtered.** ${parts.sentence(words.filterSentence(filter, overview.grouping))}`,
      parts.heading(2, words.HEADINGS.actions, actions.length),
      allActions.length === 0 && words.NO_ACTIONS,
      words.hiddenSentence(actions, allActions),
      parts.someOf(actions, room, (action) =>
        parts.actionOf(action, marks?.get(action.change.id), room.text),
      ),
      known.regressions.length > 0 && parts.heading(2, words.HEADINGS.regressions, known.regressions.length),
      parts.someOf(known.regressions, room, (each) => parts.regressionOf(each, room)),
      ...(overview.cves.length > 0 ? parts.security(whole, room) : []),
    ]);
  let markdown = '';
  for (const room of ROOMS) if ((markdown = write(room)).length <= MOST_CHARACTERS) break;
  return markdown.slice(0, MOST_CHARACTERS);
}
