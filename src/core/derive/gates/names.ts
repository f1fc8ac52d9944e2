import { groupBy, memoize, unique } from '../../collections';
import type { Entry } from '../../model';
import { capitalisedWords, mentionsIn, sentencesOf, type Mention } from './mentions';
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

/** Every gate, by its name in lower case. The first spelling is kept, so that its address never changes. */
function declaredGates(oldestFirst: Entry[]): Map<string, string> {
  const gates = new Map<string, string>();
  let hasGates = false;
  for (const entry of oldestFirst.filter(({ text }) => /feature/i.test(text))) {
    const mentions = mentionsOf(entry, nameTestFor(entry));
    const called = namesOfGates(entry.text, mentions);
    hasGates ||= called.length > 0;
    for (const name of [...called, ...mentions.filter(isGatedFeature).flatMap(({ names }) => names)]) {
      if (!gates.has(name.toLowerCase())) gates.set(name.toLowerCase(), name);
    }
  }
  return hasGates ? gates : new Map();
}

/** Whether a gate shares its name with something else, as "EndpointSlice" does with an API kind. */
function isAmbiguous(gate: string, entries: Entry[]): boolean {
  const changes = (some: Entry[]): number => new Set(some.map(({ change }) => change)).size;
  const silent = changes(entries.filter(({ text }) => !/feature|gate|\b(?:alpha|beta|GA)\b/i.test(text)));
  return !isCamelCase(gate) || (silent >= 3 && silent * 3 >= changes(entries));
}

/** The feature gates that each entry names. A gate is whatever some note calls one. */
export function gatesByEntry(newestFirst: Entry[]): Map<Entry, string[]> {
  const gates = declaredGates(newestFirst.toReversed());
  const gateOf = (word: string): string | undefined => gates.get(word.toLowerCase());
  const named = groupBy(gates.size > 0 ? newestFirst : [], ({ text }) =>
    unique(capitalisedWords(text).flatMap((word) => gateOf(word) ?? [])),
  );
  const calledFeatures = memoize((entry: Entry) => {
    const mentions = mentionsOf(entry, (word) => gateOf(word) !== undefined);
    return new Set(mentions.flatMap(({ names, noun }) => (noun ? names.map(gateOf) : [])));
  });
  const pairs = [...named].flatMap(([gate, entries]) => {
    const meant = isAmbiguous(gate, entries)
      ? entries.filter((entry) => calledFeatures(entry).has(gate))
      : entries;
    return meant.map((entry) => ({ entry, gate }));
  });
  return new Map(
    [...groupBy(pairs, ({ entry }) => entry)].map(([entry, own]) => [
      entry,
      own.map(({ gate }) => gate).sort(),
    ]),
  );
}
