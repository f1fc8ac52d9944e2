// The rules of docs/search.md as a plain scan of the text. It shares no matching code with the search that it judges.
import { changesOf } from '../src/core/derive/changes';
import type { Book } from '../src/core/model';
import { proposalName } from '../src/core/names';

/** A change, known by its first place, or a passage of prose, known by its words. */
export interface ScannedRecord {
  name: string;
  texts: { written: string; lowered: string }[];
  prs: string[];
  /** All of it in lower case with no dashes, which rules most records out at a glance. */
  gist: string;
}

const LETTER = /[\p{L}\p{N}\p{M}\p{Extended_Pictographic}]/u;
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー\p{Extended_Pictographic}]/u;

const unaccented = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]|[`\p{Cf}]/gu, '')
    .normalize('NFC')
    .replaceAll('’', "'");

const lowered = (text: string): string =>
  Array.from(text, (each) => each.toLowerCase().replace('ς', 'σ')).join('');

export function scannedRecords(book: Book): ScannedRecord[] {
  const record = (name: string, texts: (string | null | undefined)[], prs: string[] = []): ScannedRecord => ({
    name,
    texts: [...new Set(texts)]
      .map((text) => unaccented(text ?? ''))
      .map((written) => ({ written, lowered: lowered(written) })),
    prs: prs.map(lowered),
    gist: lowered(unaccented([...texts, ...prs].join(' '))).replaceAll('-', ''),
  });
  const changes = Array.from(changesOf(book).values(), ({ main, appearances, prs }) =>
    record(
      `${main.release.version}#${main.entry.anchor}`,
      appearances.flatMap(({ entry }) => [
        entry.text,
        entry.topic,
        entry.advisory?.title,
        entry.advisory?.cve,
      ]),
      [...prs, ...appearances.flatMap(({ entry }) => entry.docs.flatMap((doc) => proposalName(doc) ?? []))],
    ),
  );
  const prose = book.releases.flatMap((release) => release.prose);
  return [...changes, ...prose.map(({ title, text }) => record(`${title}\n${text}`, [title, text]))];
}

/** Whether letters and digits stop, or start, at an offset. The dots inside a number do not count. */
function isEdge(text: string, at: number): boolean {
  const before = [...text.slice(Math.max(0, at - 2), at)].at(-1) ?? '';
  const [after = ''] = text.slice(at, at + 2);
  if (/\d\.\d/.test(text.slice(Math.max(0, at - 2), at + 2))) return false;
  return !LETTER.test(before) || !LETTER.test(after) || UNSPACED.test(before + after);
}

function startsPart(text: string, at: number): boolean {
  const [before, after] = [text.charAt(at - 1), text.slice(at, at + 40)];
  return (
    isEdge(text, at) ||
    (/[\p{Ll}\d]/u.test(before) && /^\p{Lu}/u.test(after)) ||
    (/\p{Lu}/u.test(before) && /^\p{Lu}\p{Ll}/u.test(after) && !/^.[sv](?!\p{Ll})/u.test(after)) ||
    (/\d/.test(before) && /^\p{Ll}{3}/u.test(after)) ||
    (/\p{L}/u.test(before) && /^(\d+\.\d|\d{3})/.test(after))
  );
}

const escaped = (text: string): string =>
  text.replace(/[^\p{L}\p{N}\s]/gu, (each) => `\\u{${each.codePointAt(0)?.toString(16)}}`);

type Test = (record: ScannedRecord) => boolean;

function occurs(pattern: string, { whole = false, starts = startsPart } = {}): Test {
  const everywhere = new RegExp(`(?=(${pattern}))`, 'gu');
  return ({ texts }) =>
    texts.some(({ written, lowered }) =>
      [...lowered.matchAll(everywhere)].some(
        ({ 1: match = '', index }) =>
          starts(written, index) && (!whole || isEdge(written, index + match.length)),
      ),
    );
}

/** The test for one word or identifier, perhaps a flag, with no punctuation after it. */
export function hasWord(query: string): Test {
  const typed = lowered(unaccented(query));
  const bare = typed.replace(/^--/, '');
  // A flag of one word needs its dashes.
  const dashes = typed !== bare && /^[\p{L}\p{N}]+$/u.test(bare) ? '(?<=--)' : '';
  const word = bare.replace(/^v(?=\d+\.\d)/, '');
  const tests = [occurs(dashes + escaped(word), { whole: /^cve-\d{4}-\d{4,}$/.test(word) })];
  if (/^[a-z][a-z\d]*(-[a-z\d]+)*$/.test(word) && !/\d-\d/.test(word))
    tests.push(
      occurs(dashes + word.replaceAll('-', '').replace(/(?<=.)(?=.)(?!(?<=\d)\d)/g, '-?'), { whole: true }),
    );
  if (typed === bare) tests.push(({ prs }) => prs.includes(word));
  const gist = word.replaceAll('-', '');
  return (record) => record.gist.includes(gist) && tests.some((test) => test(record));
}

/** The test for whole words in a row, with nothing but spaces and closing punctuation between them. */
export function hasPhrase(words: string[]): Test {
  const between = String.raw`[.,;:!?)\]}>"'*。、」』]*\s[^\p{L}\p{N}\p{Extended_Pictographic}]*(?:v(?=\d+\.\d))?`;
  const pattern = words
    .map((word) => escaped(lowered(unaccented(word)).replace(/^v(?=\d+\.\d)/, '')))
    .join(between);
  const opensRun = (text: string, at: number): boolean =>
    isEdge(text, at) || (/^v\d+\.\d/i.test(text.slice(at - 1)) && isEdge(text, at - 1));
  return occurs(pattern, { whole: true, starts: opensRun });
}
