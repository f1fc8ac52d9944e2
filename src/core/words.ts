/** "22,804". Not `toLocaleString`, whose first call takes a phone about 60 ms to load its locale. */
export const withCommas = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

/** "1 release", "22,804 entries". */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${withCommas(count)} ${count === 1 ? one : many}`;

/** "a, b and c", in pieces. Making an `Intl.ListFormat` would take a phone longer than working out a plan does. */
export const listed = <Item>(items: readonly Item[], last = 'and'): (Item | string)[] =>
  items.flatMap((item, index) =>
    index === 0 ? [item] : [index < items.length - 1 ? ', ' : ` ${last} `, item],
  );

/** The start of a text on one line, cut between words where it has any. */
export function excerpt(text: string, length: number): string {
  const line = text.replace(/\s+/g, ' ').trim();
  if (line.length <= length) return line;
  const space = line.lastIndexOf(' ', length - 1);
  const kept = line.slice(0, space > length / 2 ? space : length - 1);
  // The cut may leave a comma, or half of an emoji.
  return `${kept.replace(/[,;:.\p{Surrogate}]$/u, '')}…`;
}
