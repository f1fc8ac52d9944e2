import { groupBy, unique } from '../../collections';
import type { Entry } from '../../model';
import { capitalisedWords, mentionsIn, sentencesOf, type Mention } from './mentions';

const SPEAKS_OF_GATES = /feature[ -]?(?:gate|flag)|\bgates?\b/i;

/** "WatchList" and "KMSv2", but not "Added", "CSI", "GAed" or "APIs". */
const isCamelCase = (word: string): boolean =>
  /[a-z]/.test(word) && /.[A-Z]/.test(word) && !/^(?:GAe?d|[A-Z]+s)$|FeatureGate/.test(word);

/** A plain word such as "Sysctls" names a gate only when it is set as code. */
const isNameIn = ({ html }: Entry, word: string): boolean =>
  isCamelCase(word) ||
  (/[a-z]$/.test(word) &&
    !/Gate|^(?:GA|Alpha|Beta|Stable)/.test(word) &&
    html.includes(`<code>${word}</code>`));

const mentionsOf = (entry: Entry, isName: (word: string) => boolean): Mention[] =>
  sentencesOf(entry.text).flatMap((sentence) => mentionsIn(sentence, isName));

/** "The gate for Windows" describes one, and "a readiness gate" is something else. */
const declares = ({ noun, qualifiers }: Mention, entry: Entry): boolean =>
  noun === 'gate' && !/ (?:for|about) $/.test(qualifiers) && /feature/i.test(entry.text);

/** In "The A feature is GA, and its feature gate is locked", the gate has the feature's name. */
const NAMELESS_GATE =
  /\b(?:the|its|this|associated|corresponding) feature[ -]?gates? (?:is|are|was|has|have|will|option|deprecated)\b/i;

/** Every gate, by its name in lower case. The first spelling is kept, so that its address never changes. */
function declaredGates(oldestFirst: Entry[]): Map<string, string> {
  const gates = new Map<string, string>();
  for (const entry of oldestFirst.filter(({ text }) => SPEAKS_OF_GATES.test(text))) {
    const mentions = mentionsOf(entry, (word) => isNameIn(entry, word));
    const declared = mentions.filter((mention) => declares(mention, entry));
    const [first] = mentions;
    const isSubject =
      first && (first.noun !== null || (first.before === '' && /^ (?:graduat|is |has )/.test(first.after)));
    if (declared.length === 0 && isSubject && NAMELESS_GATE.test(entry.text)) declared.push(first);
    for (const name of declared.flatMap(({ names }) => names)) {
      if (!gates.has(name.toLowerCase())) gates.set(name.toLowerCase(), name);
    }
  }
  return gates;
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
  const pairs = [...named].flatMap(([gate, entries]) => {
    const meansGate = (entry: Entry): boolean =>
      mentionsOf(entry, (word) => gateOf(word) !== undefined).some(
        ({ names, noun }) => noun !== null && names.some((name) => gateOf(name) === gate),
      );
    return (isAmbiguous(gate, entries) ? entries.filter(meansGate) : entries).map((entry) => ({
      entry,
      gate,
    }));
  });
  return new Map(
    [...groupBy(pairs, ({ entry }) => entry)].map(([entry, own]) => [
      entry,
      own.map(({ gate }) => gate).sort(),
    ]),
  );
}
