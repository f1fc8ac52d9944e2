// One file of `newsfragments/`, named after its issue and its type: "123.bugfix.rst".
import { newsFragmentOf } from '../../file-names';
import type { Line } from '../outline/lines';
import type { TextConvention } from './convention';
import { markdown } from './markdown';
import { pendingNote } from './pending-note';
import { isNamedAsMarkdown } from './plain-text';
import { rstToMarkdown } from './restructuredtext';

/** Types that are not already the words of a usual heading. */
const HEADINGS: Partial<Record<string, string>> = {
  vendor: 'Dependency updates',
  packaging: 'Build',
  contrib: 'Maintenance',
  process: 'Maintenance',
};
/** towncrier lists these by number alone, so their text was not written for the public. */
const UNSHOWN = /^(?:misc|trivial)$/;
/** A folder within that of the fragments is a section of the changelog, and usually a package. */
const SECTION =
  /(?:^|\/)(?:newsfragments|changelog\.d|changes|news)\/([^/]+)\/[^/]+$|([^/]+)\/newsfragments\/[^/]+$/;

function toMarkdown(lines: Line[], file: string): Line[] {
  const { issue = '', type = '' } = newsFragmentOf(file) ?? {};
  const section = SECTION.exec(file)?.slice(1).find(Boolean);
  const headings = [...(section ? [`## ${section}`] : []), `### ${HEADINGS[type] ?? type}`];
  const text = isNamedAsMarkdown(file) ? lines : rstToMarkdown(lines);
  return pendingNote(headings, /^\d+$/.test(issue) ? `#${issue}` : '', UNSHOWN.test(type) ? [] : text);
}

export const towncrier: TextConvention = {
  ...markdown,
  name: 'towncrier',
  isPending: true,
  recognises: ({ file }) => newsFragmentOf(file) !== null,
  toMarkdown,
  headings: [({ title, level }) => (level === 2 ? { group: title } : null), ...markdown.headings],
};
