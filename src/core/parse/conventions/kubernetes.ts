// "- Text ([#12](…), [@ada](…)) [SIG Node and Storage]", as Kubernetes' release tool writes it and its editors rearrange it.
import type { MentionRule } from '../notes/mentions';
import { referencesOf, type TokenRule } from '../notes/tokens';
import { closesFence, fencedLines, indentOf, toLines, type Line } from '../outline/lines';
import { withStrayBlocks } from '../sections/gather';
import * as usual from '../sections/headings';
import type { HeadingContext, HeadingRule } from '../sections/headings';
import type { MarkdownConvention } from './convention';
import { isSig, sigsIn } from './kubernetes-sigs';

const SIG_OR_KIND_HEADING = /\) ?\[SIG [A-Z]|^#+ \**(?:SIG[ -]\w|changes by kind)/im;
export const LINKED_CREDIT = /\(\[#\d+\]\([^\s()]{1,200}\), \[@/;

/** Here these name a SIG or a part of the product. */
const NOT_A_KIND = /^(?:security|internals?|build|tests?|testing|styles?|performance)$/;
const NEUTRAL =
  /^(?:other bug cleanup or flake|no really you must .*|detailed bug fixes and changes|(?:release notes?|changes) from sigs)$/;

const amended =
  (rule: HeadingRule, changes: (above: HeadingContext) => Partial<HeadingContext>): HeadingRule =>
  (heading, above) => {
    const said = rule(heading, above);
    return said && { ...said, ...changes(above) };
  };

const kind: HeadingRule = (heading, above) => {
  const said = NOT_A_KIND.test(heading.words) ? null : usual.kind(heading, above);
  // A theme has parts such as "Deprecations", which are no lists of notes.
  return said && above.holds === 'prose' && !said.isInDependencies ? { ...said, holds: 'prose' } : said;
};

/** Levels are unreliable in edited notes, so a SIG's heading ends the topic above it. */
const sigOrTopic: HeadingRule = ({ title }, above) =>
  isSig(title) ? { group: title, topic: above.urgency === 'some' ? above.topic : null } : { topic: title };

const sigList = (pattern: RegExp): TokenRule => ({
  pattern,
  meaning: (written) => ({ type: 'groups', names: written.replace(/^\[sigs?[ :]|^Courtesy of |\]$/gi, '') }),
});

/** Every note has a credit, so a number that is only mentioned is another's. */
const bracketedPulls: MentionRule = (source, tokens) =>
  referencesOf(
    tokens.filter(({ start }) => /[(,] ?$/.test(source.slice(Math.max(0, start - 2), start))),
  ).filter(({ url, isLinked }) => isLinked && url?.includes('/pull/'));

/** An editor closed a code span inside the credit's link, and not before it. */
const STRAY_BACKTICK = /( \(\[#\d{1,9}\]\([^\s()`]{1,200})`\)/g;
const TEMPLATE_HEADING = /^ *(?:#{1,6} |\*\*)?Additional documentation e\.g\., KEPs.*$/gm;

/** Drops what was pasted from a pull request's template: its heading, and the fence that closed the note. */
export function withoutTemplate(body: string): string {
  if (!body.includes('```') && !body.includes('KEPs')) return body;
  const lines = toLines(body.replace(TEMPLATE_HEADING, ''));
  const fenced = fencedLines(lines);
  const isStray = ({ text }: Line, index: number): boolean =>
    !fenced[index] && closesFence(text, '```') && (lines[index + 1]?.text ?? '') === '';
  return lines
    .flatMap((line, index) => (isStray(line, index) ? [] : [line.text]))
    .join('\n')
    .trim();
}

export const kubernetes: MarkdownConvention = {
  name: 'kubernetes',
  recognises: ({ text, isFragment }) =>
    SIG_OR_KIND_HEADING.test(text) ||
    (isFragment && LINKED_CREDIT.test(text)) ||
    (/^#+ change(?:log|s) since/im.test(text) && (LINKED_CREDIT.test(text) || /\(#\d+, @/.test(text))),
  headings: [
    usual.downloads,
    usual.knownIssues,
    amended(usual.breaking, (above) => ({ kind: above.kind })),
    usual.beforeUpgrading,
    usual.neutral,
    ({ words }, above) => (NEUTRAL.test(words) ? usual.asIfAbsent(above) : null),
    amended(usual.themes, () => ({ holds: 'prose' })),
    usual.background,
    usual.warning,
    kind,
    sigOrTopic,
  ],
  hasHeadedNotes: false,
  gatherers: [withStrayBlocks],
  // An urgent note starts with one space, and Markdown would flatten its sub-bullets.
  endsNotesAtCredits: ({ lines }, titles) =>
    titles.has('changes by kind') || indentOf(lines[0]?.text ?? '') === 1,
  boilerplate:
    /^\[Documentation\]\(\S+\)(?: & \[Examples\]\(\S+\))?$|^This release contains changes that address the following vulnerabilities:$|^All container images are available as manifest lists[^]{0,250}$/,
  prefixes: [],
  creditTokens: [
    sigList(/\[(?:SIG|[Ss]ig)s?[ :][^[\]]{1,600}\](?![([])/),
    sigList(/Courtesy of SIG [\w ,-]{1,600}/),
    sigList(/(?<=\) )sig-[a-z-]{2,40}(?:,? sig-[a-z-]{2,40}){0,20}/),
  ],
  withUsualCredit: (source) => source.replace(STRAY_BACKTICK, '`$1)'),
  mentions: bracketedPulls,
  cleanBody: withoutTemplate,
  grouping: { name: 'SIG', groupsIn: sigsIn, isGroup: isSig },
};
