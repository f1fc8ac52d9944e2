import type { APIRoute, GetStaticPaths } from 'astro';
import { canPlan } from '../../../../core/derive/upgrade/known-releases';
import { getBook } from '../../../book';
import { dataFilesOf } from '../../../upgrade-data';

export const getStaticPaths: GetStaticPaths = async () => {
  const book = await getBook();
  return canPlan(book)
    ? dataFilesOf(book).map(({ name, json }) => ({ params: { name }, props: { json } }))
    : [];
};

export const GET: APIRoute<{ json: string }> = ({ props }) =>
  new Response(props.json, { headers: { 'content-type': 'application/json' } });
