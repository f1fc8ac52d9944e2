import type assets from './assets.json';

export type AssetName = keyof typeof assets;

/** Where and how an Astro site serves Changebook's pages. Plain JSON. */
export interface Hosting {
  /** Astro's base and then the prefix, with a slash at each end. */
  base: string;
  /** Empty when no `site` is set, which leaves links relative to the file's own host. */
  origin: string;
  /** The path of each script and stylesheet, from `base`. */
  assets: Record<AssetName, string>;
  /** Where each search page's data lies, from that page's site. It ends in a slash. */
  searchData: string;
  /** Whether the whole site is Changebook's, with its icon. */
  isStandalone: boolean;
}
