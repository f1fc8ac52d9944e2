import { planMarkdown, type ExportOptions } from '../../core/derive/upgrade/markdown';
import type { Overview } from '../../core/derive/upgrade/overview';
import type { Plan } from '../../core/derive/upgrade/plan';
import { shortMarkdown } from '../../core/derive/upgrade/short-markdown';

export interface MarkdownJob extends ExportOptions {
  plan: Plan;
  overview: Overview;
  /** Asks for the short plan, which links here. */
  linkBack?: string;
}

addEventListener(
  'message',
  ({ data: { plan, overview, linkBack, ...options } }: MessageEvent<MarkdownJob>) => {
    const markdown = linkBack
      ? shortMarkdown(plan, overview, options, linkBack)
      : planMarkdown(plan, overview, options);
    // The command ends its output with a line feed too.
    postMessage(`${markdown}\n`);
  },
);
