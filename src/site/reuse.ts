import { currentSession } from '../astro/session';
import { getBook, urls } from './book';
import { frameOf } from './frame';

/**
 * Leaves out the routes whose file could be taken from the last build. Only for routes that render
 * from their props, which must be plain JSON, and from the site's frame alone.
 */
export async function changedOnly<Route extends { props: object }>(
  routes: Route[],
  addressOf: (route: Route) => string,
): Promise<Route[]> {
  const { reuse, extras } = currentSession();
  const frame = JSON.stringify([frameOf(await getBook()), (await extras.scripts).paths]);
  return routes.filter((route) => {
    const file = decodeURIComponent(addressOf(route).slice(urls.base.length)).replace(/\/$/, '/index.html');
    return !reuse(file, frame + JSON.stringify(route.props));
  });
}
