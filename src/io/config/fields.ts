import { closest, distance } from 'fastest-levenshtein';
import { z } from 'zod';

// Every message completes a sentence that starts with the key's name.

export const CREDENTIALS = /^(https?:\/\/[^/]*@|\w+:\/\/[^/]*:[^/]*@)/i;
export const NO_CREDENTIALS = 'must not hold a user name or password, which could be published. Remove it.';

/** What to tell someone who wrote `key` where only `known` keys belong. */
function unknownKey(key: string, known: string[]): string {
  const lowerCase = known.map((name) => name.toLowerCase());
  const typed = key.toLowerCase();
  const nearest = closest(typed, lowerCase);
  const meant = distance(typed, nearest) <= 2 ? nearest : lowerCase.find((name) => typed.includes(name));
  const remedy = meant ? `Did you mean "${known[lowerCase.indexOf(meant)]}"?` : `Use ${known.join(', ')}.`;
  return `is not a setting. ${remedy}`;
}

/** Zod makes one issue of all the unknown keys, so its message has a line for each. */
export const settings = <Shape extends z.ZodRawShape>(
  shape: Shape,
  example: string,
): z.ZodObject<Shape, z.core.$strict> =>
  z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? issue.keys.map((key) => unknownKey(key, Object.keys(shape))).join('\n')
        : `must hold "key: value" lines, such as "${example}".`,
  });

/** One line or paragraph of text that passes `isRight`; `remedy` says what would. */
export const text = (remedy: string, isRight: (value: string) => boolean = () => true): z.ZodString =>
  z
    .string(remedy)
    .trim()
    .refine((value) => value !== '' && !/(?![\n\t])\p{Cc}/u.test(value) && isRight(value), {
      error: remedy,
      abort: true,
    });

const isWebAddress = (value: string): boolean => /^https?:\/\/\S+$/i.test(value) && URL.canParse(value);

export const webAddress = (example: string): z.ZodString =>
  text(`must be a whole web address, such as ${example}`, isWebAddress).refine(
    (value) => !CREDENTIALS.test(value),
    { error: NO_CREDENTIALS, abort: true },
  );
