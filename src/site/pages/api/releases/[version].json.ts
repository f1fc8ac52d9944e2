import type { GetStaticPaths } from 'astro';
import type { Release } from '../../../../core/model';
import { getBook, urls } from '../../../book';
import { releaseJson } from '../../../exports/api';
import { textRoute } from '../../../exports/route';
import { changedOnly } from '../../../reuse';

export const getStaticPaths: GetStaticPaths = async () =>
  changedOnly(
    (await getBook()).releases.map((release) => ({
      params: { version: release.version },
      props: { release },
    })),
    ({ params }) => urls.releaseJson(params.version),
  );

export const GET = textRoute<{ release: Release }>('application/json', (_, { release }) =>
  releaseJson(release),
);
