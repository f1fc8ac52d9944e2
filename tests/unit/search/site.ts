import { Answers } from '../../../src/client/search/answers';
import type { Book, Entry } from '../../../src/core/model';
import type { Source } from '../../../src/core/search/data/source';
import { SearchEngine } from '../../../src/core/search/engine';
import { readState } from '../../../src/core/search/state';
import { buildSearchIndex } from '../../../src/io/search/build-index';
import { memorySource } from '../../../src/io/search/memory-source';
import { bookOf, entry, release } from '../pages/books';

export const q = (text: string) => `q=${encodeURIComponent(text)}`;

export const note = (pr: string, html: string, more: Partial<Entry> = {}) =>
  entry(pr, { html: `<p>${html}</p>`, text: html.replace(/<.*?>/g, '').replace('&#x3C;', '<'), ...more });

/** A book of one release, whose notes have the PRs 1, 2, 3 and so on. */
export const bookWith = (texts: string[], project = {}) =>
  bookOf(
    [
      release(
        'v1.0.0',
        texts.map((text, index) => note(String(index + 1), text)),
      ),
    ],
    project,
  );

/** What the search page would show, with nothing downloaded yet. */
export async function reader(source: Source) {
  const engine = await SearchEngine.open(source);
  const answers = new Answers(Promise.resolve(engine), 'https://notes.example/');
  const results = async (query: string) => {
    const page = (await answers.results(readState(query)))!;
    const cards = page.blocks.filter((block) => block.startsWith('<article'));
    const prs = cards.map((card) => /data-prs="(\d*)/.exec(card)![1]!);
    return { ...page, cards, exact: prs.slice(0, page.count), close: prs.slice(page.count) };
  };
  return { engine, answers, results, suggestions: (query: string) => answers.suggestions(readState(query)) };
}

/** Indexes one book, or several by their names, with the real Pagefind. */
export async function indexed(books: Book | Record<string, Book>) {
  const named = 'releases' in books ? { kiln: books as Book } : books;
  const files = await buildSearchIndex({
    projects: Object.entries(named).map(([name, book]) => ({ name, book })),
  });
  const source = memorySource((file) => files.get(file));
  return { files, source, ...(await reader(source)) };
}
