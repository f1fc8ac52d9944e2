import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { namesFound, nearMissOf } from '../../../bench/search-exactness';
import { hasPhrase, hasWord, scannedRecords, type ScannedRecord } from '../../../bench/search-scan';
import { scannerOf } from '../../../src/core/search/text/scan';
import { bookOf, entry, release } from '../pages/books';
import { indexed, reader } from './site';

const seed = 7;

// Few stems that share their first letters, so that near misses are often other words and prefixes span chunks.
const stem = fc.constantFrom(
  ...'kiln kilns kilo kit glaze glazed gla fire fir re a dry run none non empty'.split(' '),
);
const stems = (minLength: number, maxLength: number) => fc.array(stem, { minLength, maxLength });
const capital = (word: string) => word[0]!.toUpperCase() + word.slice(1);
const number = fc.constantFrom(0, 1, 2, 10, 21);
const word = fc.oneof(
  { weight: 8, arbitrary: stem },
  stems(1, 3).map((parts) => `--${parts.join('-')}`),
  stems(2, 3).map((parts) => parts.join('-')),
  stems(2, 2).map((parts) => parts.join('')),
  stems(2, 4).map((parts) => parts.join('_')),
  fc
    .tuple(fc.constantFrom('', 'HPA', 'spec.', 'v1beta1'), stems(1, 3))
    .map(([head, parts]) => head + parts.map(capital).join('')),
  stems(3, 3).map(([a, b, c]) => `${a}.k8s.io/${b}=${c}`),
  stems(2, 2).map(
    ([a, b]) => `https://example.com/a/very/long/path/that/outgrows/any/token/of/the/index/${a}/${b}`,
  ),
  fc
    .tuple(fc.constantFrom('', 'v', 'go'), number, number, number)
    .map(([head, ...parts]) => head + parts.join('.')),
  fc.constantFrom('CVE-2099-1234', 'CVE-2099-12345', 'CVE-2099-1235', '4001', '40012'),
  fc.constantFrom(
    'Café',
    'cafe\u0301s',
    'naïve',
    'Straße',
    'ΟΔΟΣ',
    'οδοσκοπος',
    'Ёлка',
    'ＦＵＬＬ',
    'İzmir',
    '🔥fire',
  ),
  fc.constantFrom(
    '修复调度器内存泄漏',
    '调度kiln失败',
    'メモリリークを修正',
    'ガス',
    'カス',
    '메모리누수',
    'หน่วยความจำ',
  ),
);
const dressing = fc.constantFrom('$', '$', '$', '$', '$,', '$.', '($)', '"$"', '`$`', '- $');
const sentence = fc
  .array(fc.tuple(word, dressing), { minLength: 8, maxLength: 24, size: 'max' })
  .map((words) => words.map(([text, around]) => around.replace('$', text)).join(' '));

const texts = fc.sample(sentence, { seed, numRuns: 1800 });
const entryAt = (text: string, pr: number) => entry(String(4000 + pr), { text, html: `<p>${text}</p>` });
// The last 300 are second wordings of changes that the first release has too.
const book = bookOf([
  release('v1.1.0', texts.slice(0, 1500).map(entryAt)),
  release('v1.0.1', texts.slice(1500).map(entryAt)),
]);
const records = scannedRecords(book);
const { files, source, engine } = await indexed(book);
const again = await indexed(book);

const scanned = (test: (record: ScannedRecord) => boolean) =>
  records
    .filter(test)
    .map(({ name }) => name)
    .sort();
const searched = async (query: string, by = engine) => (await namesFound(by, query)).sort();
const holds = <T>(arbitrary: fc.Arbitrary<T>, check: (value: T) => Promise<void>, numRuns = 100) =>
  fc.assert(
    fc.asyncProperty(arbitrary, async (value) => void (await check(value))),
    { seed, numRuns, endOnFailure: true },
  );

const trimmed = (text: string) => text.replace(/^[^\p{L}\d]+|[^\p{L}\p{M}\d]+$/gu, '');
const stretch = fc
  .tuple(word, fc.nat(), fc.nat())
  .map(([text, from, length]) =>
    trimmed(
      [...text]
        .slice(from % text.length)
        .slice(0, 1 + (length % 12))
        .join(''),
    ),
  )
  .filter(Boolean);

test('the book is large enough for a prefix that spans two chunks of the index', () => {
  const { chunks } = engine.tables.manifest.pagefind;
  expect(chunks.filter(([, firstToken]) => /^(gla|kil|fir|non|dry|empty|run)./.test(firstToken))).not.toEqual(
    [],
  );
});

const SCRIPT_CHANGE = /(?<=[a-z\d])(?=[\u3040-\u9fff])|(?<=[\u3040-\u9fff])(?=[a-z\d])/i;

/** Latin letters beside Chinese or Japanese are a word of their own, with or without a space. */
const hasWords = (query: string) => {
  const tests = query.split(SCRIPT_CHANGE).map(hasWord);
  return (record: ScannedRecord) => tests.every((test) => test(record));
};

describe('results agree with a plain scan', () => {
  const kinds = {
    'words and identifiers': word,
    'their prefixes and inner stretches': stretch,
    'near misses': word.chain(nearMissOf),
    'other cases, backticks and missing dashes': fc.oneof(
      word.map((text) => `\`${text.toUpperCase()}\``),
      word.map((text) => text.replaceAll('-', '')),
    ),
  };
  for (const [name, queries] of Object.entries(kinds))
    test(name, () =>
      holds(queries, async (query) => expect(await searched(query)).toEqual(scanned(hasWords(query)))),
    );

  test('several words, one of them excluded', () =>
    holds(fc.tuple(word, word.chain(nearMissOf), word), async ([first, second, unwanted]) => {
      const [a, b, c] = [hasWords(first), hasWords(second), hasWord(unwanted)];
      const expected = scanned((record) => a(record) && b(record) && !c(record));
      expect(await searched(`${second} -${unwanted} ${first}`)).toEqual(expected);
    }));

  const fromNotes = fc
    .tuple(fc.constantFrom(...texts), fc.nat(5), fc.constantFrom(2, 3))
    .map(([text, at, length]) =>
      text
        .split(' ')
        .map(trimmed)
        .filter(Boolean)
        .slice(at, at + length),
    );
  const phrase = fc.oneof(fromNotes, stems(2, 3));

  test('phrases', () =>
    holds(phrase, async (words) =>
      expect(await searched(`"${words.join(' ')}"`)).toEqual(scanned(hasPhrase(words))),
    ));

  test('and so does the highlighter', () =>
    holds(
      fc.oneof(
        stretch,
        phrase.map((words) => `"${words.join(' ')}"`),
      ),
      async (query) => {
        const { matches: terms } = await engine.find({ q: query, filters: [], sort: 'relevance', show: 20 });
        const [{ forms, hits, keys }] = terms as [(typeof terms)[number]];
        fc.pre(keys.length === 0 && terms.length === 1);
        // These records have one wording, and are numbered as their texts are.
        for (let record = 300; record < 400; record++)
          expect(forms.some((form) => scannerOf(texts[record]!)(form).length > 0)).toBe(hits.has(record));
      },
      60,
    ));
});

test('results never depend on earlier queries', async () => {
  for (const query of ['k', 'kilns', 'glaze', 'empty', '修'])
    expect(await namesFound((await reader(source)).engine, query)).toEqual(await namesFound(engine, query));
});

test('the same book gives the same files', () => {
  expect(again.files).toEqual(files);
});
