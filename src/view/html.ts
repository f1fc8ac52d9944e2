/** Markup that is safe to write into a page. Only the `html` tag and `sanitised` make it. */
class SafeHtml {
  readonly #markup: string;

  constructor(markup: string) {
    this.#markup = markup;
  }

  toString(): string {
    return this.#markup;
  }
}

export type { SafeHtml };

export type Content = SafeHtml | string | number | false | null | undefined | readonly Content[];

const ESCAPES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

const SPECIAL = /[&<>"']/g;
const escapeOne = (character: string): string => ESCAPES[character] ?? character;

// Runs millions of times in a build, so it tests before it replaces, and makes no lists.
function markupOf(content: Content): string {
  if (typeof content === 'string')
    return content.search(SPECIAL) < 0 ? content : content.replace(SPECIAL, escapeOne);
  if (content === false || content === null || content === undefined) return '';
  if (typeof content === 'number' || content instanceof SafeHtml) return content.toString();
  return content.reduce<string>((markup, each) => markup + markupOf(each), '');
}

/** Escapes every value that is not already `SafeHtml`. Lists are joined; false, null and undefined vanish. */
export const html = (parts: TemplateStringsArray, ...values: Content[]): SafeHtml =>
  new SafeHtml(parts.reduce((markup, part, index) => markup + markupOf(values[index - 1]) + part));

/** Vouches for the `html` of a note or of prose, which the reader has sanitised. */
export const sanitised = (holder: { html: string }): SafeHtml => new SafeHtml(holder.html);

export const link = (href: string, content: Content): SafeHtml => html`<a href="${href}">${content}</a>`;
