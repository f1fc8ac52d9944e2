/** The languages whose months are known. Their names come from the platform's Unicode data. */
const LANGUAGES = 'fr de es pt it nl sv da nb fi pl cs ro hu tr ca id ru uk el'.split(' ');
const ENGLISH_MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');
const ENGLISH = new RegExp(`^(?:${ENGLISH_MONTHS.join('|')})[a-z]*$`, 'i');

const folded = (word: string): string =>
  word
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\p{M}.]/gu, '');

function loadMonths(): Map<string, string | null> {
  const months = new Map<string, string | null>();
  // Some languages decline the month after a day.
  const styles = [{ month: 'long', day: 'numeric' }, { month: 'long' }, { month: 'short' }] as const;
  for (const format of LANGUAGES.flatMap((language) =>
    styles.map((style) => new Intl.DateTimeFormat(language, style)),
  )) {
    for (const [index, english] of ENGLISH_MONTHS.entries()) {
      const name = folded(
        format.formatToParts(new Date(2020, index, 15)).find(({ type }) => type === 'month')?.value ?? '',
      );
      // A word that is one month here and another there is not read.
      months.set(name, months.has(name) && months.get(name) !== english ? null : english);
    }
  }
  return months;
}

let months: Map<string, string | null> | undefined;

const inEnglish = (month: string): string | null =>
  ENGLISH.test(month) ? month : ((months ??= loadMonths()).get(folded(month)) ?? null);

const YEAR = '(?:19|20)\\d\\d';
const DAY_FIRST = new RegExp(
  `(?<![\\d.])(\\d\\d?)(?:er|\\.|º)? (?:de )?(\\p{L}{3,12})\\.?,? (?:del? )?(${YEAR})(?: г\\.)?`,
  'gu',
);
const MONTH_FIRST = new RegExp(`(?<!\\p{L})(\\p{L}{3,12})\\.? (\\d\\d?), (${YEAR})`, 'gu');
const WITH_DASHES = /(?<![\d.])(\d{1,4})[‐‑‒–—−](\d\d?)[‐‑‒–—−](\d{1,4})/g;
const WITH_SPACES = new RegExp(
  `(?<![\\d.])(?:${YEAR}\\. \\d\\d?\\. \\d\\d?|\\d\\d?\\. \\d\\d?\\. ${YEAR})`,
  'g',
);
const EAST_ASIAN = new RegExp(`(${YEAR}) ?[年년] ?(\\d\\d?) ?[月월] ?(\\d\\d?) ?[日일]`, 'g');
const COMPACT = new RegExp(`(?<=^|[([]|\\d,? | [-–—/] )(${YEAR})(0[1-9]|1[0-2])([0-3]\\d)(?![\\w.-])`, 'g');
/** As the `date` command prints it: "Jun 7 10:00:00 UTC 2024". */
const TIME_WITHIN = new RegExp(
  ` \\d\\d:\\d\\d(?::\\d\\d)?(?: [AP]M)?(?: [A-Z]{3,5}| [+-]\\d{4})?(?= ${YEAR})`,
  'g',
);

/** Rewrites the dates in a short text that have rare spellings, in ones that `DATE` matches. */
export function withUsualDates(text: string): string {
  if (!/\d{4}|\d[‐‑‒–—−]\d/.test(text)) return text;
  const respell = (written: string, day: string, month: string, year: string): string => {
    const english = inEnglish(month);
    return english ? `${day} ${english} ${year}` : written;
  };
  return text
    .replace(WITH_DASHES, '$1-$2-$3')
    .replace(WITH_SPACES, (written) => written.replaceAll(' ', ''))
    .replace(EAST_ASIAN, '$1-$2-$3')
    .replace(COMPACT, '$1-$2-$3')
    .replace(TIME_WITHIN, '')
    .replace(DAY_FIRST, respell)
    .replace(MONTH_FIRST, (written, month: string, day: string, year: string) =>
      respell(written, day, month, year),
    );
}
