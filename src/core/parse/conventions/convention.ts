import type { ConventionName } from '../../convention-names';
import type { Kind } from '../../kinds';
import type { ParsedFile } from '../../parsed';
import type { MentionRule } from '../notes/mentions';
import type { Group } from '../notes/groups';
import type { PrefixRule } from '../notes/prefix';
import type { TokenRule } from '../notes/tokens';
import type { Block } from '../outline/blocks';
import type { Line } from '../outline/lines';
import type { Gatherer } from '../sections/gather';
import type { HeadingContext, HeadingRule } from '../sections/headings';

/** How the parts of a file are read. A convention takes those of `markdown`, and replaces what it does otherwise. */
export interface Rules {
  /** What a heading says of the text under it. The first rule that answers is followed. */
  headings: HeadingRule[];
  /** Whether a heading that ends in a credit is itself a note. */
  hasHeadedNotes: boolean;
  /** Steps that turn the blocks under one heading into whole notes, each a list item, and prose. */
  gatherers: Gatherer[];
  /** Whether each credit in this item ends a note, whatever the indentation says. `titles` are in lower case. */
  endsNotesAtCredits?: (item: Block, titles: Set<string>) => boolean;
  /** Paragraphs that every release repeats, and that are left out. */
  boilerplate?: RegExp;

  /** What the first words of a note say about it. Each rule reads on where the last one stopped. */
  prefixes: PrefixRule[];
  /** The kind of a note that no prefix gives one. It outranks that of its heading. */
  kindOf?: (text: string, heading: HeadingContext) => Kind | null;

  /** Parts of a credit other than references, authors and commits. */
  creditTokens: TokenRule[];
  /** Rewrites a note so that its credit has a usual form, such as "Text (#12, @ada)". */
  withUsualCredit?: (source: string) => string;
  /** Which references are the note's own when it has no credit. */
  mentions: MentionRule;
  /** Drops from a note, once its credit is taken out, what is no part of its text. */
  cleanBody?: (body: string) => string;

  /** What notes are filed under. Without it, they have scopes or components, whichever are more. */
  grouping?: {
    name: NonNullable<ParsedFile['grouping']>['name'];
    /** The groups that a heading or a credit names. */
    groupsIn: (written: string) => Group[];
    /** Whether a bullet above notes names a group, and not their topic. */
    isGroup?: (name: string) => boolean;
  };
}

export interface TextFile {
  file: string;
  text: string;
}

export interface MarkdownFile extends TextFile {
  blocks: Block[];
  /** The first line of each top-level list item, without its bullet. */
  bullets: string[];
  isFragment: boolean;
}

/** One way of writing a changelog in Markdown. */
export interface MarkdownConvention extends Rules {
  name: ConventionName;
  recognises: (file: MarkdownFile) => boolean;
}

/** One way of writing a changelog that has to be rewritten as Markdown first. */
export interface TextConvention extends Rules {
  name: ConventionName;
  recognises: (file: TextFile) => boolean;
  /** It is a note that waits for the next release, and is known as one whatever the settings say. */
  isPending?: true;
  /** Each line keeps the number of the one that it was made from. `releaseLine` writes a release's heading. */
  toMarkdown: (lines: Line[], file: string) => Line[];
}

/** Whether over `share` of the bullets, and more than one, have some form. */
export function isUsual(bullets: string[], form: RegExp, share = 0.5): boolean {
  const count = bullets.filter((bullet) => form.test(bullet)).length;
  return count > 1 && count > bullets.length * share;
}
