import { chunksOf, FILES, lexiconFileOf } from '../../core/query/format';
import type { Settings } from './answers';

/**
 * Fills the browser's cache with what the worker, which is still starting, will ask for first. Only for plain
 * words: their files are known without parsing, and their many results make them the slowest to show.
 */
export function fetchFirstFiles(q: string, { base, manifest }: Settings): void {
  if (!/^[a-z]+( [a-z]+)*$/i.test(q)) return;
  const words = q.toLowerCase().split(' ');
  const indexFiles = words.flatMap((word) =>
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
