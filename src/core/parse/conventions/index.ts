import type { ConventionName } from '../../convention-names';
import { changesets } from './changesets';
import { cilium } from './cilium';
import type { MarkdownConvention, MarkdownFile, TextConvention, TextFile } from './convention';
import { conventionalChangelog } from './conventional-changelog';
import { debian } from './debian';
import { eslint } from './eslint';
import { gitmoji } from './gitmoji';
import { gnuNews } from './gnu-news';
import { keepAChangelog } from './keep-a-changelog';
import { kubernetes } from './kubernetes';
import { markdown } from './markdown';
import { node } from './node';
import { paragraphs } from './paragraphs';
import { pendingChangeset } from './pending-changeset';
import { prometheus } from './prometheus';
import { rails } from './rails';
import { releaseDrafter } from './release-drafter';
import { restructuredText } from './restructuredtext';
import { systemd } from './systemd';
import { towncrier } from './towncrier';

/** In the order in which they are tried: those with the surest signs first. */
const IN_MARKDOWN: MarkdownConvention[] = [
  kubernetes,
  changesets,
  cilium,
  node,
  conventionalChangelog,
  eslint,
  releaseDrafter,
  prometheus,
  gitmoji,
  paragraphs,
  keepAChangelog,
  markdown,
];

/** These are recognised first, since a file has to be rewritten before it can be cut into blocks. */
const REWRITTEN: TextConvention[] = [
  towncrier,
  pendingChangeset,
  debian,
  systemd,
  restructuredText,
  gnuNews,
  rails,
];

export function textConventionOf(file: TextFile, setting?: ConventionName): TextConvention | undefined {
  const recognised = REWRITTEN.find(({ recognises }) => recognises(file));
  return !setting || recognised?.isPending ? recognised : REWRITTEN.find(({ name }) => name === setting);
}

export const markdownConventionOf = (file: MarkdownFile, setting?: ConventionName): MarkdownConvention =>
  IN_MARKDOWN.find(({ name }) => name === setting) ??
  IN_MARKDOWN.find(({ recognises }) => recognises(file)) ??
  markdown;
