import { mentionsIn, sentencesOf, type Mention } from './mentions';
import { endingOfOnlyGate, stageOf, stageOfOnlyGate, STAGES, type Stage } from './stages';

/** What one note says of one gate. Mostly that is nothing. */
export interface Statement {
  /** The stages that it announces, in the order that a gate goes through them. */
  stages: Stage[];
  /** A stage that it only takes for granted, as "Fixed the beta A feature" does. */
  standing: Stage | null;
  default: boolean | null;
  locked: boolean | null;
}

const ORDER = Object.keys(STAGES) as Stage[];

const BY_DEFAULT =
  /\b(?:(enabled|on|true)|disabled|off|false)(?: it| them)?[ -]by[ -]default\b|\bdefault(?:s|ed)?(?: value)?(?: is| to|:)(?: now)?(?: set to)? (?:(enabled|on|true)|disabled|off|false)\b/i;
const LOCKED =
  /\blocked\b(?: (?:to|as|and))?(?: (?:(enabled|on|true)|(disabled|off|false))\b)?|\b(?:always|unconditionally) (enabled)|\b(enabled) unconditionally/i;
/** What makes a setting a plan, a denial, a thing of the past or a condition. */
const NOT_NOW =
  /\b(?:will|would|not|never|no longer|was|were|previously|if|when|until|unless|revert\w*)\b[^,.;]*$/i;

/** The default and the lock that some words give their gate. */
function settingIn(words: string): Pick<Statement, 'default' | 'locked'> {
  const said = (pattern: RegExp): RegExpExecArray | null => {
    const match = pattern.exec(words);
    return match && !NOT_NOW.test(words.slice(0, match.index)) ? match : null;
  };
  const [byDefault, lock] = [said(BY_DEFAULT), said(LOCKED)];
  const lockedTo = lock?.[2] ? false : (lock?.[1] ?? lock?.[3] ?? lock?.[4]) ? true : null;
  return { default: byDefault ? Boolean(byDefault[1] ?? byDefault[2]) : lockedTo, locked: lock && true };
}

/** The words that are about a mention: up to the next gate or feature that its sentence names. */
function wordsAbout({ before, after }: Mention): string {
  // "Enabled the A gate by default" is "the A gate is enabled by default".
  const verb = /(?:^|[:,] |\band )(en|dis)abl(?:e[sd]?|ing) $/i.exec(before)?.[1];
  if (verb && /^(?: \S+){0,3} by default/.test(after)) return `${verb}abled by default`;
  return /\b(?:if|when|unless|requires?|with)\b[^,]*$/i.test(before)
    ? ''
    : after.replace(/\b[A-Z]\w+[A-Z]\w+ feature.*/, '');
}

function statementOf(mentions: Mention[], sentences: string[] | null, line: string | null): Statement {
  const claims = mentions.flatMap((mention) => stageOf(mention, line) ?? []);
  const stages = new Set(claims.flatMap(({ stage, announced }) => (announced ? stage : [])));
  if (sentences) {
    const isOpen = [...stages].every((stage) => stage === 'deprecated');
    const implied = isOpen && stageOfOnlyGate(sentences, mentions, line);
    for (const stage of [implied, endingOfOnlyGate(sentences.join(' '))]) if (stage) stages.add(stage);
  }
  // Notes call a gate deprecated when its feature graduates, and mean only that the switch will go.
  if (stages.has('ga')) stages.delete('deprecated');
  const settings = mentions.map((mention) => settingIn(wordsAbout(mention)));
  return {
    stages: ORDER.filter((stage) => stages.has(stage)),
    standing: (stages.size === 0 && claims[0]?.stage) || null,
    default: settings.find((setting) => setting.default !== null)?.default ?? null,
    locked: settings.some(({ locked }) => locked) || null,
  };
}

/** What a note of some line says of each of its gates. `gateOf` knows their spellings. */
export function statementsIn(
  text: string,
  gates: string[],
  line: string | null,
  gateOf: (word: string) => string | undefined,
): Map<string, Statement> {
  const sentences = sentencesOf(text);
  const isOwn = (word: string): boolean => gates.includes(gateOf(word) ?? '');
  const mentions = sentences.flatMap((sentence) => mentionsIn(sentence, isOwn));
  return new Map(
    gates.map((gate) => {
      const own = mentions.filter(({ names }) => names.some((name) => gateOf(name) === gate));
      return [gate, statementOf(own, gates.length === 1 ? sentences : null, line)];
    }),
  );
}
