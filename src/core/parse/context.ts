import type { Render } from './markdown/render';
import type { Groups } from './notes/groups';
import type { Report } from './report';
import type { Home } from './repository';

/** The habits of one Markdown file, which decide how its doubtful parts are read. */
export interface Style {
  /** Written as Kubernetes' is: every note is attributed, and notes are filed under SIGs. */
  isKrel: boolean;
  /** An excerpt, which may be cut short and mixed with other text. */
  isFragment: boolean;
  /** Written by Changesets, whose "Major Changes" are breaking ones. Elsewhere they are only large. */
  isChangesets: boolean;
  /** Made from commits, as conventional-changelog's is: notes end in a link to theirs. */
  hasCommitLinks: boolean;
  /** Most of its notes end in "@ada (#12)". In any other file that may be "Support @media (#12)". */
  hasBareAuthors: boolean;
  /** Many of its notes start with "scope: ". */
  hasPlainScopes: boolean;
  /** It has hardly a bullet, and gives each change a paragraph. */
  hasParagraphNotes: boolean;
}

/** What every part of one Markdown file is read with. */
export interface Context {
  style: Style;
  home: Home;
  groups: Groups;
  render: Render;
  report: Report;
}
