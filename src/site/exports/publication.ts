import type { Book } from '../../core/model';
import type { Urls } from '../../core/urls';

/** The site that an exported file belongs to. */
export interface Publication {
  book: Book;
  urls: Urls;
  /** The project's name, if it is one of several. */
  folder?: string;
  /** Empty when no `site` is set, which leaves links relative to the file's own host. */
  origin: string;
}
