// Release headings with lists under them, and the habits that projects share whatever tool they use.
import { anyMention } from '../notes/mentions';
import { USUAL_PREFIXES } from '../notes/prefix';
import { paragraphsAsItems, withStrayBlocks } from '../sections/gather';
import { groupingBullets, listsInSentences } from '../sections/list-roles';
import { USUAL_HEADINGS } from '../sections/headings';
import type { MarkdownConvention } from './convention';

export const saysFix = (text: string): boolean => /^\P{L}{0,4}Fix(?:e[sd])? /u.test(text);

export const markdown: MarkdownConvention = {
  name: 'markdown',
  recognises: () => true,
  headings: USUAL_HEADINGS,
  hasHeadedNotes: true,
  gatherers: [paragraphsAsItems, listsInSentences, withStrayBlocks, groupingBullets],
  prefixes: USUAL_PREFIXES,
  kindOf: (text, { kind }) => (!kind && saysFix(text) ? 'bug' : null),
  creditTokens: [],
  mentions: anyMention,
};
