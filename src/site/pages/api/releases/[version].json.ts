import type { APIRoute, GetStaticPaths } from 'astro';
import type { Release } from '../../../../core/model';
import { getBook } from '../../../book';

export const getStaticPaths: GetStaticPaths = async () =>
  (await getBook()).releases.map((release) => ({ params: { version: release.version }, props: { release } }));

export const GET: APIRoute<{ release: Release }> = ({ props: { release } }) =>
  Response.json({
    version: release.version,
    entries: release.entries.map((entry) => {
      const {
        anchor,
        change,
        prs,
        authors,
        sigs,
        areas,
        kinds,
        actionRequired,
        cves,
        docs,
        source,
        text,
        html,
      } = entry;
      return {
        anchor,
        change,
        prs,
        authors,
        sigs,
        areas,
        kinds,
        actionRequired,
        cves,
        docs,
        source,
        text,
        html,
      };
    }),
    dependencies: release.dependencies,
  });
