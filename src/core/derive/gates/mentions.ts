/** Names that a sentence lists together, with the words around them. */
export interface Mention {
  names: string[];
  /** The sentence up to the qualifiers: "Removed ". */
  before: string;
  /** What stands between the verb and the names: "the locked GA feature gates ". */
  qualifiers: string;
  /** The rest of the sentence, past any "feature gate". */
  after: string;
  /** What the sentence calls them. */
  noun: 'gate' | 'feature' | null;
}

export const GATE = String.raw`(?:feature[ -]?(?:gate|flag)s?|gates?)\b`;

const COMPONENT = String.raw`kube[a-z-]+|apiserver|scheduler|client-go|specific`;
const QUALIFIER = String.raw`the|an?|new|separate|following|both|locked|now|already|unused|obsolete|legacy|experimental|deprecated|alpha|beta|stable|graduated|GA(?:['’-]?e?d)?|general(?:ly)? availab(?:le|ility)|\w+['’]s|${COMPONENT}`;
const QUALIFIERS = new RegExp(
  String.raw`(?:\b(?:${QUALIFIER}|${GATE}(?: for| about| named| called)?|features?(?: of)?)[,:]?\s+){0,8}$`,
  'i',
);
const NOUN_AFTER = new RegExp(
  String.raw`^(?:\s+(?:alpha|beta|GA|experimental|${COMPONENT}))?\s+(?:(${GATE})|(?:features?|flag)\b)`,
  'i',
);
const NOUN_BEFORE = new RegExp(
  String.raw`(?:(${GATE})(?: for| about| named| called)?|\bfeatures?(?: of)?)[,:]?\s+$`,
  'i',
);
const FLAG_BEFORE = /feature-?gates?(?:=|:? (?=\w+=|$))(?:\w+=\w+,\s?)*$/i;
/** "These feature gates have been removed: " */
const LIST_BEFORE = /feature[ -]?gates\b[^:]*: $/i;
const SETTING = /^(?:=|: ?)(?:true|false)\b/i;
const SEPARATOR = /^(?:=(?:true|false))?(?:\s*[,/&]\s*|,?\s+(?:and|or)\s+)(?:the\s+)?$/i;

/** Not a part of a path, a field or a longer word. */
const CAPITALISED = /(?<![\w.-])[A-Z][A-Za-z\d]{2,79}(?![\w-]|\.\w)/g;

/** How far from a name its sentence is read. This bounds the work on a note that is one long line. */
const REACH = 240;

/** A list under a line that ends in a colon continues that line's sentence. */
const joinLists = (text: string): string =>
  text.replace(/\n(?<=(?::|^[A-Z]\w{2,79}[,.]?)\n)(?=[A-Z]\w{2,79}[,.]?$)/gm, (_, at: number) =>
    /[:,]/.test(text.charAt(at - 1)) ? ' ' : ', ',
  );

export const sentencesOf = (text: string): string[] =>
  joinLists(text.replace(/["“”`]|(?<!\w)['‘’]|['‘’](?!\w)/g, '').replace(/[^\S\n]+/g, ' ')).split(
    /(?<=[.!?;])(?<!\b(?:e\.g|i\.e)\.) |\n/,
  );

function mentionAt(sentence: string, names: string[], start: number, end: number): Mention {
  const lead = sentence.slice(Math.max(0, start - REACH), start);
  const rest = sentence.slice(end, end + REACH);
  const qualifiers = QUALIFIERS.exec(lead.slice(-80))?.[0] ?? '';
  const tail = rest.replace(SETTING, '');
  const [nounAfter, nounBefore] = [NOUN_AFTER.exec(tail), NOUN_BEFORE.exec(qualifiers)];
  const isGate =
    nounAfter?.[1] ??
    nounBefore?.[1] ??
    (FLAG_BEFORE.test(lead) || (names.length > 1 && LIST_BEFORE.test(lead)));
  return {
    names,
    before: lead.slice(0, lead.length - qualifiers.length),
    qualifiers: qualifiers + (nounAfter?.[0] ?? ''),
    after: tail.slice(nounAfter?.[0].length),
    noun: isGate ? 'gate' : (nounAfter ?? nounBefore) ? 'feature' : null,
  };
}

/** Every run of the capitalised words that `isName` accepts, such as "A, B and C". */
export function mentionsIn(sentence: string, isName: (word: string) => boolean): Mention[] {
  const runs: { names: string[]; start: number; end: number }[] = [];
  for (const { 0: name, index } of sentence.matchAll(CAPITALISED)) {
    if (!isName(name)) continue;
    const run = runs.at(-1);
    if (run && SEPARATOR.test(sentence.slice(run.end, index))) {
      run.names.push(name);
      run.end = index + name.length;
    } else runs.push({ names: [name], start: index, end: index + name.length });
  }
  return runs.map(({ names, start, end }) => mentionAt(sentence, names, start, end));
}

export const capitalisedWords = (text: string): string[] => text.match(CAPITALISED) ?? [];
