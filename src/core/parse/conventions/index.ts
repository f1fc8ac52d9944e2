import type { ConventionName } from '../../convention-names';
import { changesets } from './changesets';
import { cilium } from './cilium';
import type { Convention, MarkdownConvention, MarkdownFile } from './convention';
import { conventionalChangelog } from './conventional-changelog';
import { keepAChangelog } from './keep-a-changelog';
import { kubernetes } from './kubernetes';
import { markdown } from './markdown';
import { node } from './node';
import { paragraphs } from './paragraphs';
import { prometheus } from './prometheus';
import { releaseDrafter } from './release-drafter';

/** In the order in which they are tried: those with the surest signs first. */
const IN_MARKDOWN: MarkdownConvention[] = [
  kubernetes,
  changesets,
  cilium,
  node,
  conventionalChangelog,
  releaseDrafter,
  prometheus,
  paragraphs,
  keepAChangelog,
  markdown,
];

export const CONVENTIONS: Convention[] = IN_MARKDOWN;

export const markdownConventionOf = (file: MarkdownFile, setting?: ConventionName): MarkdownConvention =>
  IN_MARKDOWN.find(({ name }) => name === setting) ??
  IN_MARKDOWN.find(({ recognises }) => recognises(file)) ??
  markdown;
