import { unique } from '../../core/collections';
import type { Book, Source } from '../../core/model';
import { recordsOf } from '../../core/records/book-records';
import type { RecordKind } from '../../core/records/settings';
import { html, link, type Content } from '../../view/html';

const maybeLink = (href: string | undefined, text: string): Content => (href ? link(href, text) : text);

/** Where records came from, as the end of a sentence: their publisher and licence, or else their files. */
export function creditFor(book: Book, kind: RecordKind, sources: Source[] = []): Content {
  const credit = recordsOf(book).settings.credits?.[kind];
  const [file, other] = unique(sources.map((source) => source.file));
  if (!credit) return file && !other ? html`the record <samp>${file}</samp>` : 'the project’s records';
  const { name, url, license, licenseUrl } = credit;
  return html`${maybeLink(url, name)}${license && html` (${maybeLink(licenseUrl, license)})`}`;
}

/** The address of one record at its publisher's, if the configuration gives one. */
export const recordAddress = (book: Book, kind: RecordKind, id: string): string | undefined =>
  recordsOf(book).settings.credits?.[kind]?.link?.replace('{id}', encodeURIComponent(id));
