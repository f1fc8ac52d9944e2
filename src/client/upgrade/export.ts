import { html, type Content } from '../../view/html';
import type { MarkdownJob } from './export-worker';
import { reload } from './messages';
import { runWorker } from './run-worker';

const KEEP_URL_MS = 60_000;

function download(name: string, text: string): void {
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

/**
 * Gives what to tell the reader. The Markdown is written in a worker, because its code is large
 * and seldom wanted, and a long plan takes a phone seconds.
 */
export async function exportPlan(
  how: 'copy' | 'download',
  exporter: string,
  job: MarkdownJob,
): Promise<Content> {
  const markdown = runWorker<string>(exporter, job);
  const isCopied =
    how === 'copy' &&
    copy(markdown).then(
      () => true,
      () => false,
    );
  const text = await markdown.catch(() => null);
  if (text === null)
    return reload('The exporter could not be downloaded. Try again, or reload in case the site was updated.');
  if (await isCopied)
    return html`<p class="notice good">Copied the ${job.linkBack ? 'short plan' : 'plan'} as Markdown.</p>`;
  download(
    `upgrade-${job.plan.from.version}-to-${job.plan.to.version}${job.linkBack ? '-short' : ''}.md`,
    text,
  );
  return (
    how === 'copy' &&
    html`<p class="notice warn">The browser refused to copy, so the plan was downloaded instead.</p>`
  );
}
