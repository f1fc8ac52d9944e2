// One file of `.changeset/`: front matter that gives each package's step, and the note.
import { toSlug } from '../notes/groups';
import { textOf, type Line } from '../outline/lines';
import type { HeadingRule } from '../sections/headings';
import { changesets } from './changesets';
import type { TextConvention } from './convention';
import { pendingNote } from './pending-note';

const BUMP = /^ *["']?([@\w./-]{1,214})["']? *: *["']?(major|minor|patch|none)["']? *$/gm;
const FRONT_MATTER = /^\s*--- *\n([^]{0,20000}?)\n--- *(?:\n|$)/;
const STEPS = ['major', 'minor', 'patch', 'none'];
/** Changesets' changelog for GitHub takes these lines out of a summary. */
const FIELD = /^(?:(?:pr|pull|pull request): *#?(\d{1,9})|(?:author|user): *@?([\w-]{1,39})|commit: *\S+)$/i;

function toMarkdown(lines: Line[]): Line[] {
  const [front = '', fields = ''] = FRONT_MATTER.exec(textOf(lines)) ?? [];
  const bumps = [...fields.matchAll(BUMP)];
  const step = STEPS.find((each) => bumps.some((bump) => bump[2] === each));
  const summary = lines.slice(front.trimEnd().split('\n').length);
  const credit = summary.flatMap(({ text }) => {
    const [, pr, author] = FIELD.exec(text) ?? [];
    return pr ? [`#${pr}`] : author ? [`@${author}`] : [];
  });
  const headings = [
    `## ${step === 'none' ? 'other' : step} changes`,
    `### ${bumps.map(([, name]) => name).join(', ')}`,
  ];
  return pendingNote(
    headings,
    credit.join(', '),
    summary.filter(({ text }) => !FIELD.test(text)),
  );
}

const packages: HeadingRule = ({ title, level }, above) =>
  level === 3 ? { group: title, title: above.title } : null;

export const pendingChangeset: TextConvention = {
  ...changesets,
  name: 'pending-changeset',
  isPending: true,
  recognises({ text }) {
    const fields = FRONT_MATTER.exec(text)?.[1] ?? '';
    // "type: major" is the front matter of some release's own page.
    return (
      fields.trim() !== '' &&
      fields.replace(BUMP, '').trim() === '' &&
      !/^(?:type|kind|release|bump|level):/m.test(fields)
    );
  },
  toMarkdown,
  headings: [packages, ...changesets.headings],
  grouping: {
    name: 'Package',
    groupsIn: (list) => list.split(', ').map((name) => ({ slug: toSlug(name), label: name })),
  },
};
