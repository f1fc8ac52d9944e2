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

function markupOf(content: Content): string {
  if (content instanceof SafeHtml) return content.toString();
  if (content === false || content === null || content === undefined) return '';
  if (typeof content === 'object') return content.map(markupOf).join('');
  return String(content).replace(/[&<>"']/g, (character) => ESCAPES[character] ?? character);
}

/** Escapes every value that is not already `SafeHtml`. Lists are joined; false, null and undefined vanish. */
export const html = (parts: TemplateStringsArray, ...values: Content[]): SafeHtml =>
  new SafeHtml(parts.reduce((markup, part, index) => markup + markupOf(values[index - 1]) + part));

/** Vouches for the `html` of a note or of prose, which the reader has sanitised. */
export const sanitised = (holder: { html: string }): SafeHtml => new SafeHtml(holder.html);

export const link = (href: string, content: Content): SafeHtml => html`<a href="${href}">${content}</a>`;
