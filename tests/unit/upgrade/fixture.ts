import type { PlannedChange } from '../../../src/core/derive/upgrade/changes';
import type { Book, Entry, Project, Release } from '../../../src/core/model';
import { compareReleases, isPrerelease, lineOf } from '../../../src/core/version';

const source = { file: 'CHANGELOG.md', line: 1 };

/** A note of the change that `name` stands for. */
export function note(name: string, more: Partial<Entry> = {}): Entry {
  const text = more.text ?? `Note on ${name}.`;
  return {
    ...{ anchor: `pr-${name}`, change: name, prs: [name], prUrls: {}, text, html: `<p>${text}</p>` },
    ...{ authors: [], sigs: [], kinds: [], areas: [], docs: [], gates: [], modules: [] },
    ...{ cves: text.match(/CVE-\d+-\d+/g) ?? [], actionRequired: false, topic: null, advisory: null, source },
    ...more,
  };
}

export const advisory = (cve: string, affected: string[], fixed: string[]) =>
  note(cve, {
    ...{ prs: [], cves: [cve], kinds: ['security'], text: 'A flaw.' },
    advisory: { cve, title: 'A flaw', severity: 'High', score: 8, affected, fixed },
  });

type Notes = (string | Entry)[];
export type Releases = Record<string, Notes | (Partial<Release> & { notes?: Notes })>;

export function bookOf(releases: Releases, project: Partial<Project> = {}): Book {
  return {
    project: {
      ...{ title: 'Kiln', notice: null, logo: null, repository: null, grouping: null },
      ...{ endOfLife: {}, released: {}, today: '2030-06-01', syncedOn: null },
      ...project,
    },
    releases: Object.entries(releases)
      .map(([version, given]): Release => {
        const { notes = [], ...facts } = Array.isArray(given) ? { notes: given } : given;
        return {
          ...{ version, line: lineOf(version), prerelease: isPrerelease(version), source },
          ...{ date: project.released?.[version] ?? null, yanked: false, since: null },
          ...{ prose: [], dependencies: null, downloads: [] },
          entries: notes.map((entry) => (typeof entry === 'string' ? note(entry) : entry)),
          ...facts,
        };
      })
      .sort((a, b) => compareReleases(b.version, a.version)),
  };
}

export const ids = (changes: PlannedChange[]) => changes.map(({ change }) => change.id).sort();

/** A note written with backticks for code, and with "- " before the items of a list. */
export function written(name: string, markdown: string, more: Partial<Entry> = {}): Entry {
  const inline = (line: string) => line.replaceAll('<', '&lt;').replace(/`([^`]+)`/g, '<code>$1</code>');
  const html = markdown
    .split('\n')
    .map((line) =>
      line.startsWith('- ') ? `<ul><li>${inline(line.slice(2))}</li></ul>` : `<p>${inline(line)}</p>`,
    )
    .join('');
  return note(name, { html, text: markdown.replace(/`|^- /gm, ''), ...more });
}
