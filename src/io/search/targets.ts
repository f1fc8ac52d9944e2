// The pages and filters that a query can name, under every name that a reader may give them.
import { groupBy, unique } from '../../core/collections';
import { componentNamesOf } from '../../core/derive/views';
import { modulesOf } from '../../core/derive/dependencies/histories';
import { gatesByName } from '../../core/derive/gates/histories';
import { proposalsOf } from '../../core/derive/proposals';
import { cvesOf } from '../../core/derive/security/cves';
import { ACTION_REQUIRED } from '../../core/filter/model';
import { isKind, KINDS } from '../../core/kinds';
import type { Book } from '../../core/model';
import type { FilterTarget, PageTarget, Target } from '../../core/search/data/lexicon';
import { NO_SIG } from '../../core/urls';
import type { NamedBook, SearchDocument } from './documents';

export type NamedTarget<Type extends Target = Target> = [name: string, target: Type];

/** Few notes that break something have the word: it was in their heading, or a mark before them. */
const ACTION_NAMES = [
  'breaking',
  'breaking change',
  'breaking changes',
  'action required',
  'urgent',
  'incompatible',
];

const under = <Type extends Target>(names: string[], target: Type): NamedTarget<Type>[] =>
  names.map((name) => [name, target]);

function pagesOf(book: Book, changes: readonly SearchDocument[]): NamedTarget<PageTarget>[] {
  const { project, releases } = book;
  const bySig = groupBy(changes, ({ facets }) => facets.sig ?? []);
  const byRelease = groupBy(changes, (change) =>
    unique(change.releases.flatMap(({ version, line }) => [version, line ?? version])),
  );
  const named = (
    type: PageTarget['type'],
    ids: string[],
    members?: Map<string, SearchDocument[]>,
  ): NamedTarget<PageTarget>[] =>
    unique(ids).map((id) => [id, { type, id, changes: members?.get(id)?.length }]);
  const sigs = named(
    'sig',
    [...bySig.keys()].filter((sig) => sig !== NO_SIG),
    bySig,
  );
  const labels = new Map(Object.entries(project.grouping?.labels ?? {}));
  const sigNames = (slug: string): string[] =>
    [slug, labels.get(slug) ?? slug].flatMap((name) => [name, `${project.grouping?.name} ${name}`]);
  const gates = [...gatesByName(book)].flatMap(([id, [gate]]) =>
    under([id, ...(gate?.aliases ?? [])], { type: 'gate', id }),
  );
  const proposals = [...proposalsOf(book)].flatMap(([id, { record }]) =>
    under([`KEP-${id}`, ...(record ? [record.title] : [])], { type: 'proposal', id, title: record?.title }),
  );
  return [
    ...named(
      'release',
      releases.map(({ version }) => version),
      byRelease,
    ),
    ...named(
      'line',
      releases.flatMap(({ line }) => line ?? []),
      byRelease,
    ),
    ...sigs.flatMap(([slug, target]) => under(sigNames(slug), target)),
    ...named(
      'cve',
      cvesOf(book).map(({ facts }) => facts.id),
    ),
    ...gates,
    ...proposals,
    ...named('component', componentNamesOf(book)),
    ...named(
      'module',
      modulesOf(book).map(({ module }) => module),
    ),
  ];
}

function filtersOf(changes: readonly SearchDocument[]): NamedTarget<FilterTarget>[] {
  const named = (key: 'action' | 'kind', namesOf: (value: string) => string[]): NamedTarget<FilterTarget>[] =>
    [...groupBy(changes, ({ facets }) => facets[key] ?? [])].flatMap(([id, { length }]) =>
      under(namesOf(id), { type: 'filter', key, id, changes: length }),
    );
  return [
    ...named('action', (value) => (value === ACTION_REQUIRED ? ACTION_NAMES : [])),
    ...named('kind', (kind) =>
      isKind(kind) ? [kind, `${kind}s`, KINDS[kind].label, KINDS[kind].heading] : [],
    ),
  ];
}

export function targetsOf(
  projects: readonly NamedBook[],
  documents: readonly SearchDocument[],
): NamedTarget[] {
  const changes = documents.filter(({ record }) => 'card' in record);
  const byProject = groupBy(changes, ({ record }) => record.project ?? 0);
  const pages = projects.flatMap(({ book }, project) => {
    const own = pagesOf(book, byProject.get(project) ?? []);
    if (project > 0) for (const [, target] of own) target.project = project;
    return own;
  });
  return [...pages, ...filtersOf(changes)];
}
