import { z } from 'zod';
import { unique } from '../../collections';
import { withoutGitSuffix } from '../../forge';
import type { DocLink, Note } from '../../model';
import type { ParseOptions } from '../../parsed';
import { UNVERSIONED } from '../../version';
import type { Context } from '../context';
import { withoutTemplate } from '../conventions/kubernetes';
import { sigsIn } from '../conventions/kubernetes-sigs';
import { webAddress } from '../markdown/links';
import type { Renderer } from '../markdown/render';
import { Groups, toSlug } from '../notes/groups';
import { bareNote } from '../notes/note';
import { deniesAction, isPlaceholder } from '../notes/signals';
import type { Findings } from '../parse-file';
import { emptyRelease } from '../release';
import { quoted, type Report } from '../report';
import { commonest, referenceAt } from '../repository';
import { tidy } from '../tidy';
import { toVersion, versionOfFile } from '../versions';
import { isTable } from './dates-file';
import type { LineOf } from './read-json';

const label = z.string().max(200);
const labels = z.array(label).nullish();
const flag = z.boolean().nullish();

const krelNote = z.object({
  pr_number: z.union([z.int().positive(), z.string().regex(/^[1-9]\d{0,14}$/)]),
  text: z.string(),
  pr_url: z.string().nullish(),
  author: label.nullish(),
  sigs: labels,
  kinds: labels,
  areas: labels,
  documentation: z
    .array(z.object({ url: z.string(), description: z.string().nullish(), type: z.string().nullish() }))
    .nullish(),
  action_required: flag,
  do_not_publish: flag,
  is_mapped: flag,
  release_version: z.string().nullish(),
});

type KrelNote = z.infer<typeof krelNote>;

/** The order in which krel picks the kind that a note is filed under. */
const KIND_ORDER = [
  'deprecation',
  'api-change',
  'feature',
  'design',
  'documentation',
  'failing-test',
  'bug',
  'regression',
  'cleanup',
  'flake',
];

const rankOf = (kind: string): number =>
  KIND_ORDER.includes(kind) ? KIND_ORDER.indexOf(kind) : KIND_ORDER.length;

export function isKrelFile(value: unknown, file: string): value is object {
  if (typeof value !== 'object' || value === null) return false;
  const notes = Object.values(value);
  return notes.length === 0
    ? /release-notes/i.test(file) && versionOfFile(file) !== null
    : notes.some((note) => isTable(note) && 'pr_number' in note);
}

function docLinks({ documentation }: KrelNote): DocLink[] {
  return (documentation ?? []).flatMap(({ url: written, description, type: given }): DocLink[] => {
    const url = webAddress(written);
    if (!url) return [];
    // krel tells a KEP by one form of its address only.
    const isKep =
      given?.toLowerCase() === 'kep' ||
      /^https?:\/\/(?:kep|features)\.k8s\.io\/|\/enhancements\/.*keps\//.test(url);
    const title = (description ?? '')
      .slice(0, 300)
      .replace(/[[\]]/g, '')
      .replace(/^[\s*-]+|[\s:(<-]+$/g, '')
      .toWellFormed();
    return [{ type: isKep ? 'kep' : given === 'official' ? 'official' : 'external', url, title }];
  });
}

function toNote(
  given: KrelNote,
  line: number,
  { groups, render, report }: Pick<Context, 'groups' | 'render' | 'report'>,
): Note {
  const pr = String(given.pr_number);
  const url = webAddress(given.pr_url ?? '');
  // krel once escaped every "#", even in code, where Markdown would not undo it.
  const note = bareNote(
    render(withoutTemplate(tidy(given.text).replaceAll('&#35;', '#').trim()), line),
    report.at(line),
  );
  const author = tidy(given.author ?? '').trim();
  return {
    ...note,
    prs: [pr],
    prUrls: url ? { [pr]: url } : {},
    authors: author ? [author] : [],
    sigs: unique(given.sigs?.flatMap((sig) => groups.named(sig)) ?? []).sort(),
    kinds: unique(given.kinds?.map(toSlug).filter(Boolean) ?? []).sort((a, b) => rankOf(a) - rankOf(b)),
    areas: unique(given.areas?.map((area) => tidy(area).trim().toLowerCase()).filter(Boolean) ?? []).sort(),
    docs: docLinks(given),
    actionRequired: note.actionRequired || (given.action_required === true && !deniesAction(note.text)),
  };
}

/** Reads the JSON that Kubernetes' release tool, krel, writes for one release. */
export function readKrelFile(
  file: object,
  lineOf: LineOf,
  options: ParseOptions,
  report: Report,
  renderer: Renderer,
): Findings {
  const given = Object.entries(file).flatMap(([key, value]) => {
    const { data, error } = krelNote.safeParse(value);
    const field = error?.issues[0]?.path.join('.') || 'pr_number';
    if (!data)
      report.warn(
        lineOf(key),
        `the note ${quoted(key)} is left out, because its "${field}" is missing or of the wrong type. Mend it.`,
      );
    return data ? [{ data, line: lineOf(key) }] : [];
  });
  const [linked = null] = commonest(
    given.flatMap(({ data }) => referenceAt(data.pr_url ?? '')?.repository ?? []),
  );
  const repository = options.repository ? withoutGitSuffix(options.repository) : linked;
  const context = {
    groups: new Groups(sigsIn),
    render: renderer.withBases({ linkBase: options.linkBase, repository }),
    report,
  };

  const [stated = ''] = commonest(given.flatMap(({ data }) => data.release_version ?? []));
  const version = versionOfFile(report.file)?.version ?? toVersion(stated);
  if (!version)
    report.warn(
      1,
      'the file names no release, so its notes are filed as unversioned. Name it as "release-notes-2.4.0.json".',
    );
  const release = emptyRelease(version ?? UNVERSIONED, report.at(1));
  for (const { data, line } of given) {
    const note = data.do_not_publish && !data.is_mapped ? null : toNote(data, line, context);
    if (!note) report.skip(line, line, `#${data.pr_number} is marked do_not_publish`);
    else if (isPlaceholder(note.text)) report.skip(line, line, `#${data.pr_number} describes no change`);
    else release.notes.push(note);
  }
  const sigs = release.notes.flatMap((note) => note.sigs);
  const grouping = sigs.length > 0 ? { name: 'SIG' as const, labels: context.groups.labelsOf(sigs) } : null;
  return { format: 'krel', releases: [release], repository, grouping };
}
