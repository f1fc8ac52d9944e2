const QUOTED_OR_COMMENT = /"[^"]*"|(?<!\w)'[^']*'|(?<=^|\s)(?:#|\/\/\s)|^\s*(?:;|\/\/)/g;

/** A line up to its comment, as YAML, shells, PromQL, systemd and Terraform write one. */
export function withoutComment(line: string): string {
  if (!/[#;]|\/\//.test(line)) return line;
  for (const { 0: found, index } of line.matchAll(QUOTED_OR_COMMENT))
    if (!/^["']/.test(found)) return line.slice(0, index);
  return line;
}

/** Blanks out C's block comments. One must open its line, since a path or a pattern may hold the same marks. */
export const withoutBlockComments = (text: string): string =>
  text.replace(/^[ \t]*\/\*(?=[\s*])[^]*?(?:\*\/|$(?![^]))/gm, (comment) => comment.replace(/[^\n]+/g, ''));
