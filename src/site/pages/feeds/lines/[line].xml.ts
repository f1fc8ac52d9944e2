import type { GetStaticPaths } from 'astro';
import { linesOf, type Line } from '../../../../core/derive/lines';
import { getBook } from '../../../book';
import { lineFeed } from '../../../exports/feed';
import { ATOM, textRoute } from '../../../exports/route';

export const getStaticPaths: GetStaticPaths = async () =>
  linesOf(await getBook()).map((line) => ({ params: { line: line.name }, props: { line } }));

export const GET = textRoute<{ line: Line }>(ATOM, (publication, { line }) => lineFeed(publication, line));
