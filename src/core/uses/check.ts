import { NAME_TYPES, type NameType } from '../derive/effects/effect';
import type { NameEvent } from '../derive/effects/event';
import type { NameHistory } from '../derive/effects/history';
import { readEffects } from '../derive/effects/note-effects';
import { eventOf } from '../derive/upgrade/events';
import { History } from '../derive/upgrade/history';
import type { Overview } from '../derive/upgrade/overview';
import type { Plan } from '../derive/upgrade/plan';
import { compareReleases, lineOf, opensLine } from '../version';
import { judge, type FilePlace, type Finding, type TimedEvent, type When } from './findings';
import { NameIndex } from './match';
import { readFile } from './read/file';
import type { Collector, Use } from './use';

export interface FileProblem extends FilePlace {
  message: string;
}

/** What a plan means for the user's files. It holds names and places, never a value. */
export interface UsesReport {
  files: number;
  problems: FileProblem[];
  /** How many different names of each type the files hold. */
  seen: Record<NameType, number>;
  /** What breaks first. */
  findings: Finding[];
  /** Removed before the start, so not this upgrade's doing. */
  alreadyRemoved: Finding[];
}

function timedEvents(plan: Plan, { releases }: Overview, { events, notes }: NameHistory): TimedEvent[] {
  const { from, to } = plan;
  const lines = [...new History(releases).lines.keys()];
  const nextLine = lines[lines.indexOf(to.line) + 1];
  const gained = new Set(plan.gained.map(({ change }) => change.id));
  const whenOf = ({ release, change }: NameEvent): When | undefined => {
    const line = lineOf(release);
    if (change !== undefined && gained.has(change)) return undefined;
    if (compareReleases(release, to.version) > 0)
      return line === to.line || line === nextLine ? 'next' : 'beyond';
    // A note on the way is either gained or had already, in which case an earlier release tells of it too.
    if (compareReleases(release, from.version) > 0) return change === undefined ? 'upgrade' : undefined;
    return opensLine(release) || line === from.line ? 'before' : undefined;
  };
  return [
    ...plan.gained.flatMap((planned) =>
      readEffects(planned.change).map((effect): TimedEvent => ({
        ...eventOf(planned, effect),
        when: 'upgrade',
        text: planned.change.text,
      })),
    ),
    ...plan.events
      .filter(({ record, ofDefault }) => record && ofDefault)
      .map((event): TimedEvent => ({ ...event, when: 'upgrade' })),
    ...events.flatMap((event) => {
      const when = whenOf(event);
      return when
        ? { ...event, when, text: event.change === undefined ? undefined : notes[event.change] }
        : [];
    }),
  ];
}

const ORDER = ['removed', 'deprecated', 'changed', 'mentioned'];
const WHEN_ORDER: When[] = ['upgrade', 'next', 'before'];

const byUrgency = (a: Finding, b: Finding): number =>
  ORDER.indexOf(a.effect) - ORDER.indexOf(b.effect) ||
  WHEN_ORDER.indexOf(a.when) - WHEN_ORDER.indexOf(b.when) ||
  compareReleases(a.events[0]?.release ?? '', b.events[0]?.release ?? '') ||
  NAME_TYPES.indexOf(a.type) - NAME_TYPES.indexOf(b.type);

/** Holds files against a plan, one at a time, and keeps only the names that something is told of. */
export class UsesCheck {
  readonly #index: NameIndex<TimedEvent>;
  /** By what a name is and where it stands, since the same one comes again and again. */
  readonly #judged = new Map<string, Finding | undefined>();
  readonly #findings = new Map<string, Finding>();
  readonly #seen = new Map(NAME_TYPES.map((type) => [type, new Map<string, boolean>()]));
  readonly #problems: FileProblem[] = [];
  readonly #targetLine: string;
  #files = 0;

  constructor(plan: Plan, overview: Overview, history: NameHistory) {
    this.#index = new NameIndex(timedEvents(plan, overview, history), overview.title);
    this.#targetLine = plan.to.line;
  }

  read(file: string, text: string): void {
    const placed = new Map<Finding, Set<number>>();
    const said = new Set<string>();
    const out: Collector = {
      use: (type, name, line, setting) => {
        const finding = this.#isKnown(type, name) && this.#findingFor({ type, name, line, setting });
        if (finding) placed.set(finding, (placed.get(finding) ?? new Set<number>()).add(line));
      },
      problem: (line, message) => {
        if (!said.has(message)) this.#problems.push({ file, line, message });
        said.add(message);
      },
    };
    this.#files++;
    readFile(file, text, out);
    for (const [finding, lines] of placed)
      for (const line of [...lines].sort((a, b) => a - b)) finding.places.push({ file, line });
  }

  /** For a file that could not even be opened. */
  skip(file: string, message: string): void {
    this.#problems.push({ file, line: 1, message });
  }

  report(): UsesReport {
    const all = [...this.#findings.values()].sort(byUrgency);
    const isLongGone = ({ effect, when }: Finding): boolean => effect === 'removed' && when === 'before';
    return {
      files: this.#files,
      problems: this.#problems,
      seen: Object.fromEntries(
        [...this.#seen].map(([type, names]) => [type, names.size]),
      ) as UsesReport['seen'],
      findings: all.filter((finding) => !isLongGone(finding)),
      alreadyRemoved: all.filter(isLongGone),
    };
  }

  #isKnown(type: NameType, name: string): boolean {
    const seen = this.#seen.get(type);
    const isKnown = seen?.get(name) ?? this.#index.knows({ type, name });
    seen?.set(name, isKnown);
    return isKnown;
  }

  #findingFor(use: Use): Finding | undefined {
    const { component, apiVersion, kind, path } = use.setting;
    const key = `${use.type} ${use.name} ${component} ${apiVersion} ${kind} ${path?.key}`;
    if (!this.#judged.has(key)) this.#judged.set(key, this.#judge(use));
    return this.#judged.get(key);
  }

  #judge(use: Use): Finding | undefined {
    const { name, matches } = this.#index.find(use);
    const judgement = judge(matches, this.#targetLine);
    const [event] = judgement?.events ?? [];
    if (!judgement || !event) return undefined;
    const kind = use.type === 'api' ? use.setting.kind : undefined;
    // "v1" alone would tell nobody what is meant.
    const shown = kind && !event.name.includes('/') ? { name: `${name} ${kind}` } : { name, kind };
    const key = JSON.stringify([
      shown,
      judgement.effect,
      judgement.events.map(({ change, release }) => change ?? release),
    ]);
    const finding = this.#findings.get(key) ?? { ...shown, type: event.type, ...judgement, places: [] };
    this.#findings.set(key, finding);
    return finding;
  }
}
