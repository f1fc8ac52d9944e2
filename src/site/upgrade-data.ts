import { hash } from 'node:crypto';
import { memoize } from '../core/collections';
import { nameHistoryOf } from '../core/derive/effects/history';
import { backgroundOf } from '../core/derive/upgrade/book-plan';
import { dependencyListsOf } from '../core/derive/upgrade/dependencies';
import { overviewOf, type Catalog } from '../core/derive/upgrade/overview';
import { segmentKeysOf, segmentOf } from '../core/derive/upgrade/segments';
import type { Book } from '../core/model';
import type { Urls } from '../core/urls';

/** Small segments share a file, so that a project of many small lines needs few requests. */
const LEAST_CHARACTERS = 40_000;

interface DataFile {
  /** From its contents, so that a page can only ever get the data that it was built with. */
  name: string;
  json: string;
}

const dataFile = (json: string): DataFile => ({ name: hash('sha256', json).slice(0, 16), json });
const urlOf = (urls: Urls, { name }: DataFile): string => urls.file(`upgrade/data/${name}.json`);

const backgroundFileOf = memoize((book: Book): DataFile => dataFile(JSON.stringify(backgroundOf(book))));
const dependenciesFileOf = memoize((book: Book): DataFile =>
  dataFile(JSON.stringify(dependencyListsOf(book))),
);
const namesFileOf = memoize((book: Book): DataFile => dataFile(JSON.stringify(nameHistoryOf(book))));

/** Filled oldest first, so that a new release leaves the older files as they were. */
const segmentFilesOf = memoize((book: Book): (DataFile & { keys: string[] })[] => {
  const files: { keys: string[]; parts: string[]; size: number }[] = [];
  for (const key of segmentKeysOf(book)) {
    const part = JSON.stringify(segmentOf(book, key));
    let file = files.at(-1);
    if (!file || Math.max(file.size, part.length) >= LEAST_CHARACTERS)
      files.push((file = { keys: [], parts: [], size: 0 }));
    file.keys.push(key);
    file.parts.push(part);
    file.size += part.length;
  }
  return files.map(({ keys, parts }) => ({ ...dataFile(`[${parts.join()}]`), keys }));
});

export const dataFilesOf = (book: Book): DataFile[] => [
  ...segmentFilesOf(book),
  backgroundFileOf(book),
  dependenciesFileOf(book),
  namesFileOf(book),
];

export const catalogOf = (book: Book, urls: Urls): Catalog => ({
  ...overviewOf(book),
  files: segmentFilesOf(book).map((file) => ({ url: urlOf(urls, file), keys: file.keys })),
  backgroundUrl: urlOf(urls, backgroundFileOf(book)),
  dependenciesUrl: urlOf(urls, dependenciesFileOf(book)),
  namesUrl: urlOf(urls, namesFileOf(book)),
});
