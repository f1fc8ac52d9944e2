import type { GetStaticPaths } from 'astro';
import { NO_SIG } from '../../../../core/urls';
import { getBook } from '../../../book';
import { sigFeed } from '../../../exports/feed';
import { ATOM, textRoute } from '../../../exports/route';
import { sigsOf } from '../../../models/sigs';

export const getStaticPaths: GetStaticPaths = async () =>
  sigsOf(await getBook())
    .filter(({ slug }) => slug !== NO_SIG)
    .map(({ slug }) => ({ params: { sig: slug }, props: { sig: slug } }));

export const GET = textRoute<{ sig: string }>(ATOM, (publication, { sig }) => sigFeed(publication, sig));
