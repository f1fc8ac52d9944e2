import { groupBy, memoize, unique } from '../../collections';
import type { Entry } from '../../model';
import type { GateRecord } from '../../records/model';
import { memoizeByText } from '../by-text';
import { capitalisedWords, mentionsIn, sentencesOf, type Mention } from './mentions';
import { slipsOf } from './spellings';
import { stageOf } from './stages';

/** "WatchList" and "KMSv2", but not "Added", "CSI", "GAed", "APIs" or "FooBar". */
const isCamelCase = (word: string): boolean =>
  /[a-z]/.test(word) && /.[A-Z]/.test(word) && !/^(?:GAe?d|[A-Z]+s)$|FeatureGate|^Foo[A-Z]|XX/.test(word);

/** A plain word such as "Sysctls" names a gate only when it is set as code. */
function nameTestFor({ html }: Entry): (word: string) => boolean {
  const inCode = new Set(html.match(/(?<=<code>)(?!Alpha|Beta|Stable|Feature)[A-Z][a-z]+(?=<\/code>)/g));
  return (word) => isCamelCase(word) || inCode.has(word);
}

const mentionsOf = (entry: Entry, isName: (word: string) => boolean): Mention[] =>
  sentencesOf(entry.text).flatMap((sentence) => mentionsIn(sentence, isName));

/** "The gate for Windows" describes one, and "the gates of KubeProxyConfiguration" are a field. */
const isCalledGate = ({ noun, names, qualifiers }: Mention): boolean =>
  noun === 'gate' &&
  !/ (?:for|about) $/.test(qualifiers) &&
  !(names.length === 1 && /Configuration$/.test(names.join()) && /gates$/.test(qualifiers));

/** In "The A feature is GA, and its feature gate is locked", the gate has the feature's name. */
const NAMELESS_GATE =
  /\b(?:the|its|this|associated|corresponding) feature[ -]?gates? (?:is|are|was|has|have|will|option|deprecated)\b/i;

const isSubject = ({ noun, before, after }: Mention): boolean =>
  noun !== null || (before === '' && /^ (?:graduat|is |has )/.test(after));

function namesOfGates(text: string, mentions: Mention[]): string[] {
  const called = mentions.filter(isCalledGate);
  const implied =
    called.length === 0 && NAMELESS_GATE.test(text) ? mentions.slice(0, 1).filter(isSubject) : [];
  return [...called, ...implied].flatMap(({ names }) => names);
}

/** Where there are gates, "the A feature" that has a stage or can be switched on is one. */
const isGatedFeature = (mention: Mention): boolean =>
  mention.noun === 'feature' &&
  (/^ (?:is|was|are) (?:enabled|disabled)\b/.test(mention.after) || stageOf(mention, null) !== null);

/** What the notes call a gate, by the name in lower case. The first spelling is kept, as it is an address. */
function declaredGates(oldestFirst: Entry[], hasRecords: boolean): Map<string, string> {
  const gates = new Map<string, string>();
  let hasGates = hasRecords;
  const telling = groupBy(oldestFirst, ({ text }) => (/feature/i.test(text) ? text : []));
  for (const [entry] of telling.values()) {
    if (!entry) continue;
    const mentions = mentionsOf(entry, nameTestFor(entry));
    const called = namesOfGates(entry.text, mentions);
    hasGates ||= called.length > 0;
    for (const name of [...called, ...mentions.filter(isGatedFeature).flatMap(({ names }) => names)]) {
      if (!gates.has(name.toLowerCase())) gates.set(name.toLowerCase(), name);
    }
  }
  return hasGates ? gates : new Map();
}

/** A name that more changes than this use is meant. */
const MOST_REPEATS_OF_A_SLIP = 2;

const changesIn = (entries: Entry[] = []): number => new Set(entries.map(({ change }) => change)).size;

/** From each misspelt name to its gate: one slip away, on record or more used, and never in the same note. */
function misspellings(named: Map<string, Entry[]>, recorded: Set<string>): Map<string, string> {
  const weightOf = (name: string): number => (recorded.has(name) ? Infinity : changesIn(named.get(name)));
  const names = unique([...recorded, ...named.keys()]).sort((a, b) => weightOf(b) - weightOf(a) || 0);
  const meant = new Map<string, string>();
  const bySlip = new Map<string, string>();
  for (const name of names) {
    const slips = slipsOf(name);
    const isApart = (other?: string): boolean =>
      other !== undefined && !named.get(other)?.some((entry) => named.get(name)?.includes(entry));
    const gate =
      weightOf(name) <= MOST_REPEATS_OF_A_SLIP && slips.map((slip) => bySlip.get(slip)).find(isApart);
    if (gate) meant.set(name, gate);
    else for (const slip of slips) if (!bySlip.has(slip)) bySlip.set(slip, name);
  }
  return meant;
}

/** Whether a gate shares its name with something else, as "EndpointSlice" does with an API kind. */
function isAmbiguous(gate: string, entries: Entry[]): boolean {
  const silent = changesIn(entries.filter(({ text }) => !/feature|gate|\b(?:alpha|beta|GA)\b/i.test(text)));
  return !isCamelCase(gate) || (silent >= 3 && silent * 3 >= changesIn(entries));
}

/** The feature gates that each entry names. A gate is whatever has a record, or some note calls one. */
export function gatesByEntry(newestFirst: Entry[], records: GateRecord[]): Map<Entry, string[]> {
  const oldestFirst = newestFirst.toReversed();
  const gates = declaredGates(oldestFirst, records.length > 0);
  for (const { name, formerNames } of records)
    for (const former of formerNames) gates.set(former.toLowerCase(), name);
  for (const { name } of records) gates.set(name.toLowerCase(), name);
  if (gates.size === 0) return new Map();

  const gateOf = (word: string): string | undefined => gates.get(word.toLowerCase());
  const gatesIn = memoizeByText((text) =>
    unique(capitalisedWords(text).flatMap((word) => gateOf(word) ?? [])),
  );
  const named = groupBy(oldestFirst, ({ text }) => gatesIn(text));
  const meant = misspellings(named, new Set(records.map(({ name }) => name)));
  const calledFeatures = memoize((entry: Entry) => {
    const mentions = mentionsOf(entry, (word) => gateOf(word) !== undefined);
    return new Set(mentions.flatMap(({ names, noun }) => (noun ? names.map(gateOf) : [])));
  });
  const pairs = [...named].flatMap(([gate, entries]) => {
    const own = isAmbiguous(gate, entries)
      ? entries.filter((entry) => calledFeatures(entry).has(gate))
      : entries;
    return own.map((entry) => ({ entry, gate: meant.get(gate) ?? gate }));
  });
  return new Map(
    [...groupBy(pairs, ({ entry }) => entry)].map(([entry, own]) => [
      entry,
      unique(own.map(({ gate }) => gate)).sort(),
    ]),
  );
}
