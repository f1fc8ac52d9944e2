import { UserError } from '../core/diagnostics';

/** A changelog or a file's name must not be able to move the cursor or retitle the terminal. */
export const printable = (text: string): string => text.replace(/(?![\n\t])\p{Cc}/gu, '\uFFFD');

/** What to tell the user of a mistake of theirs, or of a refusal by the system. Anything else is a bug. */
export function explanationOf(error: unknown): string | undefined {
  if (error instanceof UserError) return error.message;
  const isSystemError = error instanceof Error && 'syscall' in error;
  return isSystemError
    ? `${error.message}. Check that the path is right, and that you may use it.`
    : undefined;
}
