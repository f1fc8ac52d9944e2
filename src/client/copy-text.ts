const KEEP_URL_MS = 60_000;

export function downloadMarkdown(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'text/markdown' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}

/**
 * Safari allows a copy only at the moment of the click, so it is handed the text before that is ready.
 * Firefox before 127 has no `ClipboardItem`, but allows a copy for some seconds.
 */
async function copy(text: Promise<string>): Promise<void> {
  if (typeof ClipboardItem === 'undefined') return navigator.clipboard.writeText(await text);
  const blob = text.then((value) => new Blob([value], { type: 'text/plain' }));
  await Promise.all([blob, navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })])]);
}

/** Call it during the click. A browser may refuse, and a page without TLS has no clipboard. Rejects if `markdown` does. */
export async function copyOrDownload(
  markdown: Promise<string>,
  name: string,
): Promise<'copied' | 'downloaded'> {
  try {
    await copy(markdown);
    return 'copied';
  } catch {
    downloadMarkdown(name, await markdown);
    return 'downloaded';
  }
}
