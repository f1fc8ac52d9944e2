// Reads the text of markup that the sanitiser or the `html` tag made. It runs in a worker, with no DOM.

const TAG = /(<(?:[^>"]|"[^"]*")*>)/;
const INLINE_TAG = /^<\/?(?:a|b|code|del|em|i|ins|kbd|s|samp|strong|sub|sup|tt|var)[\s>]/;
const ENTITY = /&(?:#x([\dA-Fa-f]+)|#(\d+)|(amp|lt|gt|quot));/g;
const NAMED = { amp: '&', lt: '<', gt: '>', quot: '"' };

const decode = (text: string): string =>
  text.replace(ENTITY, (_, hex?: string, decimal?: string, name?: keyof typeof NAMED) =>
    name ? NAMED[name] : String.fromCodePoint(hex ? parseInt(hex, 16) : Number(decimal)),
  );

/** Tags and the text between them, in turn. A tag that ends a line reads as a space. */
export const piecesOf = (markup: string): { tag?: string; text: string }[] =>
  markup
    .split(TAG)
    .map((piece, index) =>
      index % 2 ? { tag: piece, text: INLINE_TAG.test(piece) ? '' : ' ' } : { text: decode(piece) },
    );

export const textOf = (markup: string): string =>
  piecesOf(markup)
    .map(({ text }) => text)
    .join('');
