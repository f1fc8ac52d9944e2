import { groupBy, sum, unique } from '../../collections';
import type { Config } from '../../config';
import type { Grouping, Project, Release } from '../../model';
import { toSlug } from '../../parse/notes/groups';
import type { ParsedFile } from '../../parsed';
import type { BookContext } from '../book';
import { displayName } from './names';

const weightOf = (file: ParsedFile): number => 1 + sum(file.releases, ({ notes }) => notes.length);

/** The answer that most notes stand behind. */
export function prevailing(
  files: ParsedFile[],
  answerOf: (file: ParsedFile) => string | null,
): string | null {
  const votes = [...groupBy(files, (file) => answerOf(file) ?? [])];
  return votes.toSorted(([, a], [, b]) => sum(b, weightOf) - sum(a, weightOf))[0]?.[0] ?? null;
}

export const repositoryOf = (files: ParsedFile[], { config, surroundings }: BookContext): string | null =>
  config.repository ?? prevailing(files, (file) => file.repository) ?? surroundings.repository;

function titleOf(files: ParsedFile[], repository: string | null, context: BookContext): string {
  const { config, surroundings } = context;
  const changelogs = files.filter(({ format }) => format === 'changelog');
  // Changelogs are often kept in the checkout of something else, such as the site that publishes them.
  const isAtHome = repository === null || repository.toLowerCase() === surroundings.repository?.toLowerCase();
  const name = isAtHome ? surroundings.name : repository.split('/').findLast(Boolean);
  return config.title ?? prevailing(changelogs, (file) => file.title) ?? displayName(name || 'changelog');
}

function groupingOf(files: ParsedFile[], releases: Release[], config: Config): Grouping | null {
  const slugs = unique(releases.flatMap(({ entries }) => entries.flatMap(({ sigs }) => sigs))).sort();
  if (slugs.length === 0) return null;
  const found = prevailing(files, (file) => file.grouping?.name ?? null) ?? 'Component';
  const name = config.grouping?.name ?? found;
  const spellings = new Map(
    files
      .toSorted((a, b) => weightOf(a) - weightOf(b))
      .flatMap((file) => Object.entries(file.grouping?.labels ?? {})),
  );
  const configured = new Map(
    Object.values(config.grouping?.aliases ?? {})
      .filter((label) => label !== toSlug(label))
      .map((label) => [toSlug(label), label]),
  );
  // A scope such as "vite-node" is a name in code, and gets no capitals.
  const labelOf = (slug: string): string =>
    configured.get(slug) ?? spellings.get(slug) ?? (found === 'SIG' ? displayName(slug) : slug);
  return {
    name,
    plural: config.grouping?.plural ?? (/[^aeiou]y$/.test(name) ? `${name.slice(0, -1)}ies` : `${name}s`),
    labels: Object.fromEntries(slugs.map((slug) => [slug, labelOf(slug)])),
  };
}

export const datesOf = (files: ParsedFile[], key: 'released' | 'endOfLife'): Map<string, string> =>
  new Map(files.flatMap(({ dates }) => Object.entries(dates?.[key] ?? {})));

/** Some projects end support by major version, which then speaks for each of its lines. */
function endOfLifeOf(files: ParsedFile[], releases: Release[]): Record<string, string> {
  const given = datesOf(files, 'endOfLife');
  const inherited = releases.flatMap(({ line }) => {
    const day = given.get(line?.split('.')[0] ?? '');
    return line && day ? [[line, day] as const] : [];
  });
  return Object.fromEntries([...inherited, ...given]);
}

export function projectOf(files: ParsedFile[], releases: Release[], context: BookContext): Project {
  const { config, today, syncedOn, missingSources } = context;
  const repository = repositoryOf(files, context);
  const dated = releases.flatMap(({ version, date }) => (date ? [[version, date] as const] : []));
  return {
    title: titleOf(files, repository, context),
    notice: config.notice ?? null,
    repository,
    grouping: groupingOf(files, releases, config),
    ...(config.shortNames && { shortNames: config.shortNames }),
    endOfLife: endOfLifeOf(files, releases),
    released: Object.fromEntries([...datesOf(files, 'released'), ...dated]),
    oneMinorAtATime: config.oneMinorAtATime,
    today,
    syncedOn,
    missingSources,
    sourceFolders: context.sourceFolders?.filter(
      (folder) => folder.repository.toLowerCase() === repository?.toLowerCase(),
    ),
  };
}
