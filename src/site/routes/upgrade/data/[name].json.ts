import type { APIRoute, GetStaticPaths } from 'astro';
import { canPlan } from '../../../../core/derive/upgrade/known-releases';
import { projectPaths } from '../../../static-paths';
import { dataFilesOf } from '../../../upgrade-data';

export const getStaticPaths: GetStaticPaths = () =>
  projectPaths(({ book }) =>
    (canPlan(book) ? dataFilesOf(book) : []).map(({ name, json }) => ({ params: { name }, props: { json } })),
  );

export const GET: APIRoute<{ json: string }> = ({ props }) =>
  new Response(props.json, { headers: { 'content-type': 'application/json' } });
