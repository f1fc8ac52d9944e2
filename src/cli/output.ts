import { explanationOf, printable } from '../io/messages';

export const say = (text: string): void => console.log(printable(text));

export const complain = (text: string): void => console.error(printable(text));

/** A bug gets its stack, and anything else its message alone. */
export function reportError(error: unknown): void {
  const explanation = explanationOf(error);
  if (explanation === undefined) console.error(error);
  else complain(explanation);
}

export const secondsSince = (start: number): string => `${((performance.now() - start) / 1000).toFixed(1)} s`;
