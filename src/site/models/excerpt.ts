/** The start of a text on one line, cut between words where it has any. */
export function excerpt(text: string, length: number): string {
  const line = text.replace(/\s+/g, ' ').trim();
  if (line.length <= length) return line;
  const space = line.lastIndexOf(' ', length - 1);
  const kept = line.slice(0, space > length / 2 ? space : length - 1);
  // The cut may leave a comma, or half of an emoji.
  return `${kept.replace(/[,;:.\p{Surrogate}]$/u, '')}…`;
}
