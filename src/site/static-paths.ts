// From the content collection to each route's pages. A page gets all that it shows through its props.
import { getCollection, type CollectionKey } from 'astro:content';
import { hosting, source } from 'virtual:changebook';
import { fileSafe } from '../core/urls';
import { unpackLibrary, type StoredRelease } from '../io/reading/stored-releases';
import { sitesOf, type ProjectSite, type Site, type Sites } from './sites';

interface Path<Params, Props> {
  params: Params;
  props: Props;
}

type SitePath<Own, Params, Props> = Path<Params & { project: string | undefined }, Props & { site: Own }>;

async function storedReleases(): Promise<StoredRelease[]> {
  if (typeof source !== 'string') return source;
  const entries: { data: unknown }[] = await getCollection(source as CollectionKey);
  if (entries.length === 0)
    throw new Error(
      `The collection "${source}" is empty. Define it with changelogLoader(), in src/content.config.ts.`,
    );
  return entries.map(({ data }) => data as StoredRelease);
}

/** Unpacking takes a while on a large input, so the routes share the result for as long as the entries stay the same. */
let unpacked: { stored: StoredRelease[]; sites: Sites } | undefined;

const areSame = (a: StoredRelease[], b: StoredRelease[]): boolean =>
  a.length === b.length &&
  a.every(
    ({ packed, packedLibrary }, at) => packed === b[at]?.packed && packedLibrary === b[at].packedLibrary,
  );

export async function getSites(): Promise<Sites> {
  const stored = await storedReleases();
  if (!unpacked || !areSame(unpacked.stored, stored))
    unpacked = { stored, sites: sitesOf(unpackLibrary(stored), hosting) };
  return unpacked.sites;
}

/** Each parameter is spelt as `Urls` spells it. */
function within<Own extends Site, Params, Props>(
  site: Own,
  { params, props }: Path<Params, Props>,
): SitePath<Own, Params, Props> {
  const named = Object.entries({ ...params, project: site.folder });
  const spelt = Object.fromEntries(
    named.map(([name, value]) => [name, typeof value === 'string' ? fileSafe(value) : value]),
  );
  return { params: spelt as SitePath<Own, Params, Props>['params'], props: { ...props, site } };
}

/** For a route whose pages are a project's. `pathsOf` is asked once for each project. */
export const projectPaths = async <Params, Props>(
  pathsOf: (site: ProjectSite) => Path<Params, Props>[],
): Promise<SitePath<ProjectSite, Params, Props>[]> =>
  (await getSites()).projects.flatMap((site) => pathsOf(site).map((path) => within(site, path)));

/** For a page that each project has once, and several projects also share. */
export const sitePaths = async (): Promise<SitePath<Site | ProjectSite, object, object>[]> =>
  (await getSites()).all.map((site) => within(site, { params: {}, props: {} }));
