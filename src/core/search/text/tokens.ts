// Pagefind deletes punctuation, cuts an unknown word back to a known prefix and knows nothing of parts. So it
// is given tokens in place of words: letters and digits stand for themselves, and everything else is spelled
// in ideographs, which it takes for letters and leaves alone.
import { RUN, type Word } from './words';

const ASCII_BASE = 0x4e00;
const HIGH_BITS_BASE = 0x5000;
const LOW_BITS_BASE = 0x5800;

const RUN_END = '\u4f00';
const PART_END = '\u4f04';
const KEY = '\u4f01';
// Every token ends in one of these two and holds neither elsewhere, so none is a prefix to cut back to.
const WORD_END = '\u4f02';
const TOKEN_END = '\u4f03';

/** Longer tokens are cut, or a long URL would cost the square of its length. */
const LONGEST_TOKEN = 64;

/** Takes up a position and matches nothing. */
export const GAP = '.';

function spellCharacter(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  return code < 0x80
    ? String.fromCharCode(ASCII_BASE + code)
    : String.fromCharCode(HIGH_BITS_BASE + (code >> 10), LOW_BITS_BASE + (code & 0x3ff));
}

const spellCharacters = (text: string): string => text.replace(/[^a-z\d]/gu, spellCharacter);

function spell(text: string): string {
  let spelled = '';
  let end = 0;
  for (const { 0: run, index } of text.matchAll(RUN)) {
    spelled += spellCharacters(text.slice(end, index + run.length)) + RUN_END;
    end = index + run.length;
  }
  return spelled + spellCharacters(text.slice(end));
}

/** How far a match must reach: anywhere, or to the end of a part, of a run or of a word. */
export type Reach = 'prefix' | 'part' | 'run' | 'word';

/** What the tokens of a match may start with. `cut` says that they are too short to prove it. */
export function tokenPrefixes(text: string, reach: Reach): { prefixes: string[]; cut: boolean } {
  const spelled = spell(text);
  const open = spelled.endsWith(RUN_END) ? spelled.slice(0, -1) : spelled;
  if (spelled.length >= LONGEST_TOKEN) return { prefixes: [open.slice(0, LONGEST_TOKEN)], cut: true };
  const prefixes = {
    prefix: [open],
    part: [spelled, open + PART_END],
    run: [spelled],
    word: [spelled + WORD_END],
  };
  return { prefixes: prefixes[reach], cut: false };
}

/** What the tokens of a key and of all longer ones start with. */
export const keyPrefix = (key: string): string => KEY + spellCharacters(key);

/** The token of something that a record is, rather than says: its PR, its author, its CVE. */
export const keyToken = (key: string): string => keyPrefix(key) + TOKEN_END;

export interface WordTokens {
  /** One for each run, in order, so that positions tell a phrase. */
  runs: string[];
  /** For parts and leads. They are indexed apart from the runs. */
  others: string[];
}

/** A token for every start of the word, each holding the rest of the word. */
export function tokensOf({ text, starts }: Word): WordTokens {
  const from = (at: number): string => spell(text.slice(at, at + LONGEST_TOKEN + 2)).slice(0, LONGEST_TOKEN);
  const tokens: WordTokens = { runs: [], others: [] };
  for (const [index, { at, opensRun, lead }] of starts.entries()) {
    if (opensRun) tokens.runs.push(from(at) + WORD_END);
    else tokens.others.push(from(at) + TOKEN_END);
    if (lead) tokens.others.push(from(at - lead.length) + TOKEN_END);
    // The "Vertical" of InPlaceVerticalScaling, whose end the token above does not show.
    const part = text.slice(at, starts[index + 1]?.at ?? at);
    if (part.length < LONGEST_TOKEN && /^[a-z]{2,}$/.test(part))
      tokens.others.push(part + PART_END + TOKEN_END);
  }
  return tokens;
}
