import { html, type SafeHtml } from '../../view/html';

const KEEP_URL_MS = 60_000;

export function downloadText(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'text/markdown' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}

/** Safari allows a copy only at the moment of the click, so it is handed the text before that is ready. */
export async function copyText(text: Promise<string>): Promise<SafeHtml> {
  const blob = text.then((value) => new Blob([value], { type: 'text/plain' }));
  const copied = navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]).then(
    () => html`<p class="notice good">Copied the plan as Markdown.</p>`,
    () => html`<p class="notice warn">The browser refused to copy. Download the plan instead.</p>`,
  );
  await blob;
  return copied;
}
