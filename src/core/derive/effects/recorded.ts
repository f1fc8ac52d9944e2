import { groupBy, memoize } from '../../collections';
import type { Book } from '../../model';
import { recordsOf } from '../../records/book-records';
import type { RecordKind } from '../../records/settings';
import { lineOf } from '../../version';
import { apiRemovalsOf } from '../api-removals';
import { timelineOf } from '../gates/steps';
import type { NameEvent } from './event';

const publisherOf = (book: Book, kind: RecordKind, otherwise: string): string =>
  recordsOf(book).settings.credits?.[kind]?.name ?? otherwise;

function apiEvents(book: Book): NameEvent[] {
  const record = publisherOf(book, 'apiRemovals', 'the record of API removals');
  const events = apiRemovalsOf(book).flatMap((row): NameEvent[] => {
    const { apiVersion: name, kind, deprecatedIn, removedIn, replacement, planned } = row;
    const event = {
      name,
      type: 'api' as const,
      kinds: kind ? [kind] : undefined,
      replacement: replacement ?? undefined,
      prs: [],
      record,
    };
    const dueIn = lineOf(removedIn ?? '') ?? undefined;
    return [
      ...(deprecatedIn ? [{ ...event, effect: 'deprecated' as const, release: deprecatedIn, dueIn }] : []),
      ...(removedIn && !planned ? [{ ...event, effect: 'removed' as const, release: removedIn }] : []),
    ];
  });
  const alike = groupBy(events, (event) => JSON.stringify({ ...event, kinds: Boolean(event.kinds) }));
  return [...alike.values()].flatMap((same) =>
    same
      .slice(0, 1)
      .map((event) => ({ ...event, kinds: event.kinds && same.flatMap(({ kinds = [] }) => kinds) })),
  );
}

function gateEvents(book: Book): NameEvent[] {
  const record = publisherOf(book, 'gates', 'the record of feature gates');
  return recordsOf(book).gates.flatMap((gate) =>
    timelineOf(gate, []).steps.flatMap((step, index, steps): NameEvent[] => {
      const event = { name: gate.name, type: 'gate' as const, release: step.version, prs: [], record };
      const before = steps[index - 1];
      if (step.stage === 'removed') return [{ ...event, effect: 'removed' }];
      const events: NameEvent[] = [];
      if (step.stage === 'deprecated' && before?.stage !== 'deprecated')
        events.push({ ...event, effect: 'deprecated' });
      if (step.default !== null && before?.default === !step.default)
        events.push({
          ...event,
          effect: 'changed',
          ofDefault: true,
          newDefault: step.default ? 'on' : 'off',
        });
      return events;
    }),
  );
}

/** What the project's records say has happened to its API versions and gates, by release. */
export const recordedEventsOf = memoize((book: Book): Map<string, NameEvent[]> =>
  groupBy([...apiEvents(book), ...gateEvents(book)], ({ release }) => release),
);
