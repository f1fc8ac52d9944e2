import type { APIRoute } from 'astro';
import { getBook, urls } from '../book';
import type { Publication } from './publication';

/** An endpoint that answers with the text that `write` makes of the site and the route's props. */
export const textRoute =
  <Props extends Record<string, unknown>>(
    type: string,
    write: (publication: Publication, props: Props) => string,
  ): APIRoute<Props> =>
  async ({ site, props }) =>
    new Response(write({ book: await getBook(), urls, origin: site?.origin ?? '' }, props), {
      headers: { 'content-type': `${type}; charset=utf-8` },
    });

export const ATOM = 'application/atom+xml';
