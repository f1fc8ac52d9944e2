import type { Source } from './model';

/**
 * Something a maintainer should know about the input. An error stops a build, a warning fails
 * `check --strict`, and `skipped` records text that is rightly left out, such as a contents list.
 */
export interface Diagnostic extends Source {
  level: 'error' | 'warning' | 'skipped';
  /** The cause and, where there is one, the remedy. */
  message: string;
  /** The last line of the text concerned, when it spans several. */
  endLine?: number;
  /** A whole file or folder is skipped because it may not be meant for the public. A build names these. */
  isWithheld?: true;
}

export const formatDiagnostic = ({ file, line, message }: Diagnostic): string =>
  `${file}:${line}: ${message}`;

/** A mistake that the user can mend. The command line prints its message and no stack trace. */
export class UserError extends Error {
  override name = 'UserError';
}
