import type { GetStaticPaths } from 'astro';
import { getBook, urls } from '../../book';
import { releaseMarkdown, releaseOutline, type ReleaseOutline } from '../../exports/release-markdown';
import { textRoute } from '../../exports/route';
import { changedOnly } from '../../reuse';

export const getStaticPaths: GetStaticPaths = async () => {
  const book = await getBook();
  const routes = book.releases.map((release) => ({
    params: { version: release.version },
    props: releaseOutline(book, release),
  }));
  return changedOnly(routes, ({ params }) => urls.releaseMarkdown(params.version));
};

export const GET = textRoute<ReleaseOutline>('text/markdown', releaseMarkdown);
