// A plain-text NEWS file: "* Noteworthy changes in release 3.1 (2024-04-15)", "** Bug fixes", and a paragraph a change.
import { baseName } from '../../file-names';
import { indentOf, isBullet, type Line } from '../outline/lines';
import { readReleaseHeading, type ReleaseHeading } from '../outline/release-heading';
import { releaseLine } from '../outline/stated';
import type { TextConvention } from './convention';
import { markdown } from './markdown';
import { asTyped, isNamedAsMarkdown, isUnderline, unindented } from './plain-text';

const CHANGES =
  "(?:(?:noteworthy|major|important|(?:overview|summary) of|(?:user.)?visible) ){0,2}(?:changes|news|what's new|what is new|new)";
const LEAD = new RegExp(
  `^(?:${CHANGES}(?: in \\w+)? (?:between|from) .{1,40}? (?:and|to)|${CHANGES}(?: (?:in|for|of|with))?|release notes for)(?: the)? (?:(?:release|version) )?|^(?:version|release) `,
  'i',
);
const UNNUMBERED = /^\?+\.\?+/;
const OUTLINE_LEVEL = /^\*{2,} +/;
const MOST_TITLE_WORDS = 6;

function releaseAt(lines: Line[], index: number): ReleaseHeading | null {
  const [above = '', text = '', below] = [-1, 0, 1].map((step) => lines[index + step]?.text);
  if (text.length > 100 || !/^[\w[*#-]/.test(text) || !/\d|\?\.\?/.test(text)) return null;
  const title = text.replace(/^\*{1,3} |^#+ | \[stable\]|:$/g, '').replace(/\s+/g, ' ');
  const hasLead = LEAD.test(title);
  const rest = title.replace(LEAD, '');
  if (hasLead && UNNUMBERED.test(rest)) return readReleaseHeading('Unreleased');
  const release = readReleaseHeading(hasLead ? rest.replace(/^(\w+ )?(?=\d+(?:\.\d|$| [(-]))/, '$1v') : rest);
  if (!release || release.isDateOnly || (/^\*\*/.test(text) && !hasLead)) return null;
  const isDated = release.date !== null || release.dateSlot !== null;
  const isShort = release.remark.split(' ').length <= 4 && !/^\p{Ll}.* /u.test(release.remark);
  // A line of a paragraph may start with a version too.
  const isSetOff = above === '' || isUnderline(above) || /^\*+ /.test(text);
  const isBare =
    !release.remark &&
    (isDated || !text.endsWith('.')) &&
    (text.startsWith('[') ||
      isDated ||
      (isSetOff && (!release.name || (below === '' && /^\w+ \S+$/.test(text)))));
  return isUnderline(below) || isBare || (isSetOff && isShort && (hasLead || isDated)) ? release : null;
}

/** "** Bug fixes" heads the text under it, where "** Fix the build" is itself the note. */
function isSectionAt(lines: Line[], index: number): boolean {
  const title = lines[index]?.text.replace(OUTLINE_LEVEL, '') ?? '';
  const [below = '', next = ''] = [1, 2].map((step) => lines[index + step]?.text);
  const hasText =
    below === ''
      ? /^(?: |[-*] |\*\*\*)/.test(next) || /^\w/.test(next)
      : title.endsWith(':') || isBullet(below);
  return (
    hasText &&
    !releaseAt(lines, index + 2) &&
    title.split(' ').length <= MOST_TITLE_WORDS &&
    !/\.$|: \S/.test(title)
  );
}

function toMarkdown(lines: Line[]): Line[] {
  /** In a section, the indentation at which a paragraph is a note: null until the first shows it. */
  let margin: number | null | undefined;
  let last = '';
  return lines.flatMap(({ text: written, number }, index): Line[] => {
    const line = (text: string): Line[] => [{ text, number }];
    const [above = '', below] = [-1, 1].map((step) => lines[index + step]?.text);
    if (written === '' || isUnderline(written)) return line('');
    const startsParagraph = above === '' && !last.endsWith(':');
    last = written;
    const release = releaseAt(lines, index);
    if (release) {
      margin = undefined;
      return [releaseLine(release, number)];
    }
    if (OUTLINE_LEVEL.test(written)) {
      const isSection = !written.startsWith('***') && isSectionAt(lines, index);
      [margin, last] = [isSection ? null : undefined, ''];
      return line(`${isSection ? '##' : '-'} ${asTyped(written.replace(OUTLINE_LEVEL, ''))}`);
    }
    const text = asTyped(written.replace(/^( *)o(?= +\p{Lu})/u, '$1-'));
    if (isUnderline(below) && above === '' && !isBullet(text)) {
      [margin, last] = [null, ''];
      return line(`## ${text.trim()}`);
    }
    // Where a section has bullets of its own, they are its notes.
    if (startsParagraph && isBullet(text) && indentOf(text) <= (margin ?? 0)) margin = undefined;
    if (margin === null) margin = isBullet(text) ? undefined : indentOf(text);
    if (margin === undefined) return line(text);
    const opensNote =
      (startsParagraph || OUTLINE_LEVEL.test(above) || isUnderline(above)) &&
      indentOf(text) <= margin &&
      !isBullet(text);
    return line((opensNote ? '- ' : '  ') + unindented(text, margin));
  });
}

export const gnuNews: TextConvention = {
  ...markdown,
  name: 'gnu-news',
  recognises: ({ file, text }) =>
    !isNamedAsMarkdown(file) &&
    (/^(?:\* )?Noteworthy changes in |^\* Version \d/m.test(text) ||
      (/^NEWS(?:\.txt)?$/i.test(baseName(file)) && !/^#+ .*\d\.\d/m.test(text))),
  toMarkdown,
};
