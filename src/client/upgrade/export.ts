import { html, type SafeHtml } from '../../view/html';
import type { MarkdownJob } from './export-worker';

const KEEP_URL_MS = 60_000;

/** In a worker, because its code is large and seldom wanted, and a long plan takes a phone seconds. */
export async function writeMarkdown(exporter: string, job: MarkdownJob): Promise<string> {
  const worker = new Worker(exporter, { type: 'module' });
  return new Promise<string>((resolve, reject) => {
    worker.addEventListener('message', ({ data }: MessageEvent<string>) => resolve(data));
    worker.addEventListener('error', () => reject(new Error('The exporter did not run.')));
    worker.postMessage(job);
  }).finally(() => worker.terminate());
}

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
