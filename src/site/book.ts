import { getCollection } from 'astro:content';
import { openReleases } from '../astro/loader';
import { currentSession, type Session } from '../astro/session';
import type { Book } from '../core/model';
import { Urls } from '../core/urls';

export const urls = new Urls(import.meta.env.BASE_URL);

let book: Promise<Book> | undefined;

async function collectBook(): Promise<Book> {
  const [[project], releases] = await Promise.all([getCollection('project'), getCollection('releases')]);
  if (!project) throw new Error('The project collection is empty.');
  return { project: project.data, releases: openReleases(releases.map(({ data }) => data)) };
}

/** The whole model, from the content collections. Every page gets the same object. */
export const getBook = (): Promise<Book> => (book ??= collectBook());

/** What is written beside the pages: the search index and the bundled scripts. */
export const getExtras: Session['extras'] = () => currentSession().extras();
