import { UserError } from '../core/diagnostics';

/** What to read. Relative paths start from the Astro project's root. */
export interface ChangelogOptions {
  /** Changelog files and folders. The default is what `changebook.yaml` names. */
  paths?: string[];
  /** The configuration. The default is a `changebook.yaml` beside the first path, or in the root. */
  config?: string;
  /** Built-in settings, such as `kubernetes`. */
  preset?: string;
  /** Of several projects, the only one to read. */
  project?: string;
  /** Another folder for relative paths to start from. */
  root?: string;
}

export interface ChangebookOptions extends ChangelogOptions {
  /** Where the pages go in the site. The default is `/changelog`. */
  prefix?: string;
  /** An Astro component of the site's own to put around each page. It is given `title` and `description`. */
  layout?: string;
  /** A collection of the site's own, which `changelogLoader` fills with the same options, to render the pages from. */
  collection?: string;
}

export const READING_KEYS = ['paths', 'config', 'preset', 'project', 'root'];

/** Astro's configuration is seldom type-checked, and a misspelt option would be passed over. */
export function checkOptions(caller: string, options: ChangelogOptions, known: string[]): void {
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown !== undefined)
    throw new UserError(
      `${caller}: "${unknown}" is not an option. Use ${known.join(', ')}. Other settings go in changebook.yaml.`,
    );
  if (options.paths !== undefined && !Array.isArray(options.paths))
    throw new UserError(`${caller}: "paths" must be a list, such as ['CHANGELOG.md'].`);
}
