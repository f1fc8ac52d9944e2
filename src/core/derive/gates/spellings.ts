import { unique } from '../../collections';

/** Below this length, one letter can be all that tells two gates apart. */
const LONG_NAME = 12;

/**
 * The name in lower case, and that less each letter. Two names share one of these when a slip of the pen
 * parts them: a letter added, dropped, replaced, or swapped with its neighbour.
 */
export function slipsOf(name: string): string[] {
  const lower = name.toLowerCase();
  if (name.length < LONG_NAME) return [lower];
  const shortened = [...lower].map((sign, at) =>
    /\d/.test(sign) ? lower : lower.slice(0, at) + lower.slice(at + 1),
  );
  return unique([lower, ...shortened]);
}

/** Makes a finder of the name that a word is, in any case, or else is one slip away from. */
export function nameFinder(names: string[]): (word: string) => string | undefined {
  const exact = new Map(names.map((name) => [name.toLowerCase(), name]));
  let bySlip: Map<string, string> | undefined;
  return (word) => {
    const name = exact.get(word.toLowerCase());
    if (name !== undefined || word.length < LONG_NAME) return name;
    bySlip ??= new Map(names.toReversed().flatMap((each) => slipsOf(each).map((slip) => [slip, each])));
    return slipsOf(word)
      .map((slip) => bySlip?.get(slip))
      .find(Boolean);
  };
}
