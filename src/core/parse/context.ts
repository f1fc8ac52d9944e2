import type { Rules } from './conventions/convention';
import type { Render } from './markdown/render';
import type { Groups } from './notes/groups';
import type { Report } from './report';
import type { OwnRepository } from './repository';

/** What every part of one changelog is read with. */
export interface Context {
  convention: Rules;
  /** The file is an excerpt, which may be cut short and mixed with other text. */
  isFragment: boolean;
  /** Many of its notes start with "scope: ". */
  hasPlainScopes: boolean;
  own: OwnRepository;
  groups: Groups;
  render: Render;
  report: Report;
}

/** What it takes to find the credits in a note. */
export type CreditContext = Pick<Context, 'convention' | 'own'>;
