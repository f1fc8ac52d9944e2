import { answerTo } from '../core/answers/find';
import type { InputOptions } from '../io/inputs';
import { say } from './output';
import { readPublished } from './published';

/** `changebook show`. */
export async function show(
  question: string,
  paths: string[],
  options: InputOptions & { json?: boolean },
): Promise<void> {
  const { book, site } = await readPublished(paths, options);
  const { json, paragraphs, page } = answerTo(book, question);
  const url = site && page && site.origin + page(site.urls);
  say(
    options.json
      ? JSON.stringify({ ...json, url }, null, 2)
      : [...paragraphs, url].filter(Boolean).join('\n\n'),
  );
}
