/** The addresses of a file's named links, by name in lower case. */
export type Targets = Map<string, string>;

const link = (text: string, url: string): string =>
  `[${text}](${url.replace(/\s/g, '').replaceAll('(', '%28').replaceAll(')', '%29')})`;

const code = (text: string): string => (text.includes('`') ? `\`\` ${text} \`\`` : `\`${text}\``);

const each = (spell: (item: string) => string) => (list: string) => list.split(/,\s*/).map(spell).join(', ');

const reference = each((item) => (/^\d/.test(item) ? `#${item}` : item));
const cve = (id: string): string => id.replace(/^(?:CVE-)?/i, 'CVE-');
const asWords = (text: string): string => text;

/** The roles of Sphinx and of sphinx-issues that are not shown as code. */
const ROLES = new Map<string, (text: string) => string>([
  ...['pr', 'pull', 'issue', 'gh', 'bug', 'ticket'].map((role) => [role, reference] as const),
  ...['ref', 'doc', 'term', 'abbr', 'guilabel', 'pypi'].map((role) => [role, asWords] as const),
  ['mr', each((number) => `!${number}`)],
  ['user', each((login) => `@${login}`)],
  ['cve', cve],
  ['ghsa', (id) => link(`GHSA-${id}`, `https://github.com/advisories/GHSA-${id}`)],
  [
    'pep',
    (number) =>
      link(
        `PEP ${number}`,
        `https://peps.python.org/pep-${number.replace(/^\d+/, (digits) => digits.padStart(4, '0'))}`,
      ),
  ],
  [
    'rfc',
    (number) =>
      link(`RFC ${number.replace(/#.*/, '')}`, `https://datatracker.ietf.org/doc/html/rfc${number}`),
  ],
]);

const WITH_TARGET = /^([^<]*?)\s*<([^<>]+)>$/;

function role(name: string, content: string): string {
  const [, title, target = content] = WITH_TARGET.exec(content) ?? [];
  const spell = ROLES.get(name.toLowerCase());
  if (spell) return title && (spell === asWords || /^(?:pep|rfc)$/.test(name)) ? title : spell(target);
  // "~rope.Knot.tie" is shown as "tie".
  return code(title || target.replace(/^~.*\.|^[!~.]/, ''));
}

export const targetName = (name: string): string => name.replace(/\s+/g, ' ').toLowerCase();

function hyperlink(content: string, targets: Targets): string {
  const [, title, target] = WITH_TARGET.exec(content) ?? [];
  const url =
    target && !target.endsWith('_') ? target : targets.get(targetName(target?.slice(0, -1) ?? content));
  const text = title || target || content;
  return url ? link(text, url) : text;
}

const INLINE =
  /``(?<literal>\S[^]{0,500}?)``(?!`)|:(?<name>[a-z][\w:-]{0,30}):`(?<content>[^`]{1,500})`|`(?<linked>[^`]{1,1000})`(?<mark>__?)?|(?<![\w/.-])(?<word>#?[\w.-]{1,60}?)_(?![\w/])|\\ /gi;

/** A paragraph of reStructuredText as Markdown. Emphasis is the same in both. */
export const inlineToMarkdown = (text: string, targets: Targets): string =>
  text.replace(INLINE, (written, ...rest) => {
    const {
      literal,
      name,
      content = '',
      linked,
      mark,
      word,
    } = rest.at(-1) as Partial<Record<string, string>>;
    if (literal) return code(literal);
    if (name) return role(name, content);
    if (linked) return mark ? hyperlink(linked, targets) : written;
    if (word) return targets.has(targetName(word)) ? hyperlink(word, targets) : written;
    return '';
  });
