// What becomes of one name that the user's files hold, given all that is told of it.
import { byWeight, isRemoval, type NameType } from '../derive/effects/effect';
import { withoutTakenBack, type NameEvent } from '../derive/effects/event';
import { compareLines, compareReleases } from '../version';
import type { Match } from './match';

/** Where an event lies: in what the start has, on the way, soon after the target, or beyond. */
export type When = 'before' | 'upgrade' | 'next' | 'beyond';

export interface TimedEvent extends NameEvent {
  when: When;
  /** Its note. Absent when only a record tells of it. */
  text?: string;
}

export interface FilePlace {
  file: string;
  line: number;
}

export interface Finding {
  name: string;
  type: NameType;
  /** For an API version: the kind that the files use it for. */
  kind?: string;
  /** A rename is a removal with a replacement. What only the next line removes is deprecated. */
  effect: 'removed' | 'deprecated' | 'changed' | 'mentioned';
  when: When;
  /** What tells of that effect, oldest first. Never empty. */
  events: TimedEvent[];
  /** The other notes of the range that name it. */
  also: TimedEvent[];
  /** The release soon after the target that removes it. */
  removedIn?: string;
  /** It was due to go by the target, but no note or record says that it went. */
  isOverdue: boolean;
  /** The notes may be speaking of another program's name. */
  isDoubtful: boolean;
  places: FilePlace[];
}

export type Judgement = Pick<
  Finding,
  'effect' | 'when' | 'events' | 'also' | 'removedIn' | 'isOverdue' | 'isDoubtful'
>;

const isDeprecation = ({ effect }: TimedEvent): boolean => effect === 'deprecated';

/** One for each note or record. A record that repeats a note is left out. */
function distinct(events: TimedEvent[]): TimedEvent[] {
  const noted = events.filter(
    ({ change }, index) => change && events.findIndex((other) => other.change === change) === index,
  );
  return noted.length > 0 ? noted : events.slice(0, 1);
}

export function judge(matches: Match<TimedEvent>[], targetLine: string): Judgement | undefined {
  const told = (fit: Match<TimedEvent>['fit']): TimedEvent[] =>
    matches
      .flatMap((match) => (match.fit === fit ? match.effect : []))
      .sort((a, b) => compareReleases(a.release, b.release));
  const all = told('sure');
  const byTheTarget = all.filter(({ when }) => when === 'before' || when === 'upgrade');
  const sure = withoutTakenBack(all, byTheTarget);
  const isOutlived = ({ release }: TimedEvent): boolean =>
    sure.some(
      (later) =>
        (isRemoval(later) || isDeprecation(later)) &&
        later.effect !== 'renamed' &&
        compareReleases(later.release, release) > 0,
    );
  // A name that a later note removes was still there after its rename.
  const events = sure.map((event): TimedEvent =>
    event.effect === 'renamed' && isOutlived(event) ? { ...event, effect: 'deprecated' } : event,
  );
  const at = (when: When, test: (event: TimedEvent) => boolean): TimedEvent[] =>
    events.filter((event) => event.when === when && test(event));
  const onTheWay = at('upgrade', () => true).sort(byWeight);
  const [soon] = at('next', isRemoval);
  const gone = at('before', (event) => isRemoval(event) && (event.type === 'api' || !isOutlived(event)));
  // A client may drop an API version many lines after the server did.
  const isBelated = ({ type, components }: TimedEvent): boolean =>
    type === 'api' && components !== undefined && gone.some((event) => !event.components);
  const doubts = told('doubtful')
    .filter(({ when }) => when === 'upgrade')
    .sort(byWeight);

  const candidates: [Judgement['effect'], TimedEvent[]][] = [
    ['removed', at('upgrade', (event) => isRemoval(event) && !isBelated(event))],
    // Keys and names in code are too often alike to be called long gone.
    ['removed', gone.filter(({ type }) => type !== 'field' && type !== 'code')],
    ['deprecated', at('upgrade', isDeprecation)],
    ['deprecated', gone.length > 0 ? [] : at('before', isDeprecation).slice(-1)],
    ['deprecated', at('next', isRemoval)],
    ['changed', onTheWay.filter(({ ofDefault }) => ofDefault)],
    ['changed', onTheWay.filter(({ effect }) => effect === 'changed')],
    ['mentioned', onTheWay],
    ['mentioned', doubts],
  ];
  const [effect, found = []] = candidates.find(([, some]) => some.length > 0) ?? [];
  const main = distinct(found);
  if (!effect || !main[0]) return undefined;
  const { dueIn } = main[0];
  return {
    effect,
    when: main[0].when,
    events: main,
    also: distinct(onTheWay.filter(({ change }) => change && !main.some((event) => event.change === change))),
    removedIn: effect === 'deprecated' ? soon?.release : undefined,
    isOverdue:
      effect === 'deprecated' &&
      !events.some(isRemoval) &&
      dueIn !== undefined &&
      compareLines(dueIn, targetLine) <= 0,
    isDoubtful: found === doubts,
  };
}
