import { UserError } from '../core/diagnostics';
import { printable } from '../io/printable';

export const say = (text: string): void => console.log(printable(text));

export const complain = (text: string): void => console.error(printable(text));

const isSystemError = (error: unknown): error is NodeJS.ErrnoException =>
  error instanceof Error && 'syscall' in error;

/** A user's mistake, or a refusal by the system, gets its message alone. Anything else is a bug, and gets its stack. */
export function reportError(error: unknown): void {
  if (error instanceof UserError) complain(error.message);
  else if (isSystemError(error))
    complain(`${error.message}. Check that the path is right, and that you may use it.`);
  else console.error(error);
}

export const secondsSince = (start: number): string => `${((performance.now() - start) / 1000).toFixed(1)} s`;
