import { getCollection } from 'astro:content';
import { openReleases } from '../astro/loader';
import type { ScriptName } from '../astro/scripts';
import { currentSession } from '../astro/session';
import type { Book } from '../core/model';
import type { SearchManifest } from '../core/query/format';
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

export const getSearchManifest = (): Promise<SearchManifest> => currentSession().extras.search;

export const getHeadStart = async (): Promise<string> => (await currentSession().extras.scripts).headStart;

export const scriptAddress = async (name: ScriptName): Promise<string> =>
  urls.file((await currentSession().extras.scripts).paths[name]);
