import type { Link } from './config';
import type { Book } from './model';

/** What a publisher adds to every page. Files are named by their path from the site's root. */
export interface Branding {
  logo: string | null;
  stylesheet: string | null;
  links: { header: Link[]; footer: Link[] };
}

export interface LibraryProject {
  /** Its folder in a site of several projects, and its value for `--project`. */
  name: string;
  book: Book;
  branding: Branding;
}

/** All the projects of one site. The other fields are for the pages that several projects share. */
export interface Library {
  title: string | null;
  notice: string | null;
  branding: Branding;
  projects: LibraryProject[];
}

const OWN_ADDRESS =
  /^(api|dependencies|feeds|gates|keps|pr|releases|search|security|sigs|upgrade|404)$|\.(html|xml|txt|png|svg|ico)$/i;

/** Whether a project of this name would have the address of one of the site's own pages or files. */
export const isReservedName = (name: string): boolean => OWN_ADDRESS.test(name);
