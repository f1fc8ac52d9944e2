import { releasesFeed } from '../../exports/feed';
import { ATOM, textRoute } from '../../exports/route';

export const GET = textRoute(ATOM, releasesFeed);
