import { unique } from '../../collections';
import { NO_SIG } from '../../urls';

const MOST_CHARACTERS = 48;

/** A name as a short, lower-case segment of a path. Empty if it has no letter or digit. */
export function toSlug(name: string): string {
  const words =
    name
      .normalize('NFKC')
      .toLowerCase()
      .replaceAll('++', 'pp')
      .replace(/(?<=\b[a-z])#(?!\w)/g, 'sharp')
      .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [];
  return words
    .join('-')
    .slice(0, MOST_CHARACTERS)
    .replace(/[-\p{Surrogate}]+$/u, '');
}

/** A SIG, scope, component or package. */
export interface Group {
  slug: string;
  label: string;
}

const oneGroup = (name: string): Group[] => [{ slug: toSlug(name), label: name }];

/** The groups of one file, and how it spells them. */
export class Groups {
  readonly #labels = new Map<string, string>();
  readonly #slugs = new Map<string, string[]>();
  readonly #groupsIn: (written: string) => Group[];

  constructor(groupsIn = oneGroup) {
    this.#groupsIn = groupsIn;
  }

  #add({ slug, label }: Group): string[] {
    if (!slug) return [];
    const safe = slug === NO_SIG ? `${slug}-group` : slug;
    if (!this.#labels.has(safe))
      this.#labels.set(
        safe,
        label
          .trim()
          .slice(0, 2 * MOST_CHARACTERS)
          .toWellFormed(),
      );
    return [safe];
  }

  /** The slugs of what a heading, a scope or a credit names. */
  named(written: string): string[] {
    const slugs = this.#slugs.get(written) ?? this.#groupsIn(written).flatMap((group) => this.#add(group));
    this.#slugs.set(written, slugs);
    return slugs;
  }

  labelsOf(slugs: string[]): Record<string, string> {
    return Object.fromEntries(unique(slugs).map((slug) => [slug, this.#labels.get(slug) ?? slug]));
  }
}
