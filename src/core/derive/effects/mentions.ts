import { programsCalled, programsIn } from './programs';

/** How a word is spelt, which narrows down what it can name. */
export type Shape = 'flag' | 'version' | 'snake' | 'key' | 'camel' | 'pascal' | 'kebab' | 'word' | 'other';

export interface Word {
  text: string;
  shape: Shape;
  isQuoted: boolean;
  /** As in "--mode=fast", which speaks of one value and not of the flag. */
  hasValue?: boolean;
  /** As in `etcd --debug`. */
  command?: string;
}

/** Names that a sentence lists together. The text around them is in lower case, with `§` for other names. */
export interface Mention {
  words: Word[];
  before: string;
  after: string;
}

export interface Sentence {
  /** In lower case, with `§` for each mention. */
  outline: string;
  mentions: Mention[];
  /** Commands that it quotes: "kubectl run". */
  commands: string[];
}

const SHAPES: [Shape, RegExp][] = [
  ['flag', /^--[a-z][\w.-]*$/i],
  ['version', /^(?:[a-z][a-z\d.-]*[/.]v\d+(?:(?:alpha|beta)\d+)?(?:\.[A-Z]\w+)?|v\d+(?:alpha|beta)\d+)$/i],
  ['snake', /^[A-Za-z_][a-z\d]*(?:_+[a-z\d]+)+_*$/],
  ['key', /^[a-z][a-z\d-]*(?:\.[a-z\d-]+)+\/[\w.-]+$/],
  [
    'camel',
    /^(?:[a-z][a-z\d]*[A-Z]\w*|\.?[A-Za-z]\w+(?:\[[^\]]*\])?(?:\.[A-Za-z]\w+(?:\[[^\]]*\])?)+|\.[A-Za-z]\w+)$/,
  ],
  ['pascal', /^[A-Z](?=\w*[a-z])[A-Za-z\d]+$/],
  ['kebab', /^[A-Za-z][a-z\d]*(?:-[a-z\d]+)+$/],
  ['word', /^[a-z][a-z\d]+$/],
];

/** Code, a quoted name, an address, or a word that is not just small letters. */
const TOKEN =
  /`([^`]+)`|(?<!\w)["']([\w./=-]+|kube\w+ [\w -]+)["'](?!\w)|https?:\S+|(?<!\w)(?![a-z]+[.,:;]?(?: |$))(?:--|[./])?\w(?:[\w./=*-]*[\w*])?/g;
const SEPARATOR = /^(?: ?[,/&] ?| |,? (?:and|or|and\/or|as well as) )(?:the )?$/;
/** In "a -> b c -> d", b and c are no list. */
const ARROW_NEXT = /^ ?(?:-+|=)>/;
const NO_NAME =
  /^(?:true|false|nil|null|alpha|beta|stable|[Dd]eprecated|v?\d[\d.x+]*|GA'?e?d|[A-Z]+s|gRPC|Kubernetes|NO-OP|no-op|in-tree|command-line|feature-(?:gate|flag)s?|FeatureGates?|Prometheus|apiVersion)$/;
const NOUN_NEXT =
  /^(?:(?:,|,? and) [a-z][\w-]+){1,6} flags\b|^(?:(?:,|,? and) [A-Z]\w+)* (?:APIs?\b(?! groups)|resources?\b|kinds?\b|types\b|CRDs?\b|feature[ -]gate|flags?\b|(?:volume|storage) (?:plugin|driver))/;
const NO_NOUN_PHRASE =
  /^(?:The|This|These|That|An?|All|Alpha|Beta|New|Old|Some|Any|Following|Feature|Core|Go|In-?tree|Also|Now|Additionally|\w+ed|Removes?|Adds?|Use|the|this|these|that|an|new|old|line|following|\w+-(?:specific|only|level|related|based))$/;

const shapeOf = (text: string): Shape => SHAPES.find(([, pattern]) => pattern.test(text))?.[0] ?? 'other';

/** The names in a piece of code: one, or the flags of a command, or the gates that a flag sets. */
function wordsInCode(code: string): Word[] {
  const gates = /feature-gates?[= ]/.test(code) ? code.match(/[A-Z]\w+(?==)/g) : null;
  if (gates) return gates.map((text) => ({ text, shape: 'pascal', isQuoted: true, hasValue: true }));
  const flags = [...code.matchAll(/(?<![\w-])(--[a-z][\w.-]*\w)([= ](?![-<[]))?/gi)];
  const command = /^[a-z][\w-]*(?: [a-z][\w-]*)*(?= -)/.exec(code)?.[0];
  if (flags.length > 0)
    return flags.map(([, text = '', value]) => ({
      text,
      shape: 'flag',
      isQuoted: true,
      hasValue: Boolean(value),
      command,
    }));
  const [, text = code, value] = /^([\w./-]+)(=.*|: .*)?$/.exec(code) ?? [];
  if (NO_NAME.test(text) || text.length < 3 || text.length > 120) return [];
  return [{ text, shape: shapeOf(text), isQuoted: true, hasValue: Boolean(value) }];
}

/** Outside code, only a spelling that English lacks, or the noun after it, makes a word a name. */
function wordsInProse(token: string, rest: string, followsVersion: boolean): Word[] {
  const isPlain = /^[A-Za-z][a-z]*$/.test(token);
  const isCalled = NOUN_NEXT.test(rest) || (followsVersion && /^[A-Z]/.test(token));
  if (isPlain && (!isCalled || /^[a-z]/.test(token))) return [];
  if (token === 'v1' && /^ [A-Z]\w+ API\b/.test(rest))
    return [{ text: token, shape: 'version', isQuoted: false }];
  return wordsInCode(token)
    .filter(({ shape, text }) => {
      if (shape === 'kebab' || isPlain) return isCalled && !NO_NOUN_PHRASE.test(text);
      return shape !== 'other' && shape !== 'word';
    })
    .map((word) => ({ ...word, isQuoted: false }));
}

const isProgram = ({ text, shape }: Word): boolean =>
  shape !== 'flag' && /^[a-z -]+$/i.test(text) && programsIn(text).length > 0 && !/ .* |^kube\w+ /.test(text);

/** Words that could be listed together. An API's version and its kinds are. */
const family = ({ shape }: Word): string => (shape === 'flag' || shape === 'snake' ? shape : 'name');

/** "from kubectl drain", "the kubectl run flags". */
const COMMAND_IN_PROSE =
  /(?<=\b(?:from|for|in|of|to|on) )kube(?:ctl|adm) (?!and\b|or\b|(?:sub)?commands?\b|flags?\b)[a-z-]{3,}(?=$|[.,;:]| (?:and|has|is|was|command)\b)|\bkube(?:ctl|adm) (?!cli\b|command\b)[a-z-]{3,}(?= flags?\b)/g;

/** In one sentence. Kubernetes' longest list has about 35, and the work on a sentence grows with their square. */
const MOST_NAMES = 200;

export function readSentence(text: string): Sentence {
  const runs: { words: Word[]; at: number }[] = [];
  const commands: string[] = [];
  let [outline, end, names] = ['', 0, 0];
  for (const { 0: token, 1: code, 2: quoted, index } of text.matchAll(TOKEN)) {
    const inner = (code ?? quoted)?.trim().replace(/^["']|["']$/g, '');
    const run = runs.at(-1);
    const gap = text.slice(end, index);
    const last = run?.words.at(-1);
    const rest = text.slice(index + token.length, index + token.length + 90);
    const found = inner
      ? wordsInCode(inner)
      : wordsInProse(token, rest, last?.shape === 'version' && gap === ' ');
    const [word, ...others] = found.filter((each) => !isProgram(each));
    if (inner && /^[a-z-]+(?: [a-z-]+)+$/.test(inner) && programsCalled(inner.split(' ')[0] ?? '').length > 0)
      commands.push(inner.replace(/ -.*/, ''));
    if (!word) continue;
    if ((names += 1 + others.length) > MOST_NAMES) break;
    const opensNextPair = ARROW_NEXT.test(rest) && outline.endsWith('> §');
    if (run && last && family(last) === family(word) && SEPARATOR.test(gap) && !opensNextPair)
      run.words.push(word, ...others);
    else {
      outline += gap.toLowerCase().replace(/[`"§]/g, '');
      runs.push({ words: [word, ...others], at: outline.length });
      outline += '§';
    }
    end = index + token.length;
  }
  outline += text.slice(end).toLowerCase().replace(/[`"§]/g, '');
  commands.push(
    ...(outline.match(COMMAND_IN_PROSE) ?? []).filter(
      (command) => !commands.some((quoted) => quoted.startsWith(command)),
    ),
  );
  // How far from a name its sentence is read. This bounds the work on a note that is one long line.
  const reach = 240;
  const mentions = runs.map(({ words, at }) => ({
    words,
    before: outline.slice(Math.max(0, at - reach), at),
    after: outline.slice(at + 1, at + 1 + reach),
  }));
  return { outline, mentions, commands };
}
