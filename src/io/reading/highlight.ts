/** As the parser writes a block that names its language. */
const CODE_BLOCK = /(<pre><code class="language-([\w+#-]+)">)([^<]*)(?=<\/code>)/g;

/** Longer code stays plain, since some grammars take more than linear time. */
const MOST_CHARACTERS = 5000;

/** Common names for which highlight.js has a close enough grammar under another. */
const NEAREST = new Map([
  ['astro', 'html'],
  ['vue', 'html'],
  ['svelte', 'html'],
  ['mdx', 'markdown'],
  ['mdoc', 'markdown'],
  ['json5', 'json'],
]);

export const hasCode = (html: string): boolean => html.includes('<pre><code class=');

/** Gives a function that colours the code blocks of a note's HTML, by classes alone. */
export async function loadHighlighter(): Promise<(html: string) => string> {
  const { default: highlighter } = await import('highlight.js/lib/common');
  return (html) =>
    html.replace(CODE_BLOCK, (block, opening: string, named: string, escaped: string) => {
      const language = NEAREST.get(named) ?? named;
      if (escaped.length > MOST_CHARACTERS || !highlighter.getLanguage(language)) return block;
      const code = escaped.replaceAll('&lt;', '<').replaceAll('&amp;', '&');
      const { value } = highlighter.highlight(code, { language, ignoreIllegals: true });
      // The parser escapes only "&" and "<", and what reads a note's HTML relies on that.
      return opening + value.replaceAll('&quot;', '"').replaceAll('&#x27;', "'").replaceAll('&gt;', '>');
    });
}
