import { chunksOf, FILES, lexiconFileOf } from '../../core/query/format';
import { keyToken } from '../../core/query/tokens';
import type { Settings } from './answers';

/**
 * Fills the browser's cache with what the worker, which is still starting, will ask for first. Only for plain
 * words or a PR's number, whose files are known without parsing the query.
 */
export function fetchFirstFiles(q: string, { base, manifest }: Settings): void {
  if (!/^(\d+|[a-z]+( [a-z]+)*)$/i.test(q)) return;
  const words = q.toLowerCase().split(' ');
  const tokens = /\d/.test(q) ? [q, keyToken(`#${q}`)] : words;
  const indexFiles = tokens.flatMap((word) =>
    manifest.broadPrefixes.includes(word)
      ? FILES.broad(word)
      : chunksOf(word, manifest.pagefind).map(({ file }) => file),
  );
  const lexiconFiles = [...words, words.join('')].map((key) => lexiconFileOf(key, manifest));
  for (const file of new Set([...indexFiles, ...lexiconFiles]))
    fetch(base + manifest.folder + file)
      .then((response) => response.blob())
      .catch(() => undefined);
}
