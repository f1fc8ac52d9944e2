import type { GetStaticPaths } from 'astro';
import { openSearch } from '../exports/discovery';
import { textRoute } from '../exports/route';

// The format needs a whole address, so a site that does not know its own has no such file.
export const getStaticPaths: GetStaticPaths = () =>
  import.meta.env.SITE ? [{ params: { opensearch: 'opensearch' } }] : [];

export const GET = textRoute('application/opensearchdescription+xml', openSearch);
