import { html, type Content } from '../../view/html';
import { copyOrDownload, downloadMarkdown } from '../copy-text';
import type { MarkdownJob } from './export-worker';
import { reload } from './messages';
import { runWorker } from './run-worker';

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
  const name = `upgrade-${job.plan.from.version}-to-${job.plan.to.version}${job.linkBack ? '-short' : ''}.md`;
  try {
    if (how === 'download') return void downloadMarkdown(name, await markdown);
    return (await copyOrDownload(markdown, name)) === 'copied'
      ? html`<p class="notice good">Copied the ${job.linkBack ? 'short plan' : 'plan'} as Markdown.</p>`
      : html`<p class="notice warn">The browser refused to copy, so the plan was downloaded instead.</p>`;
  } catch {
    return reload('The exporter could not be downloaded. Try again, or reload in case the site was updated.');
  }
}
