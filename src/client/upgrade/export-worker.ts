import { planMarkdown } from '../../core/derive/upgrade/markdown';

export type MarkdownJob = Parameters<typeof planMarkdown>;

// The command ends its output with a line feed too.
addEventListener('message', ({ data }: MessageEvent<MarkdownJob>) =>
  postMessage(`${planMarkdown(...data)}\n`),
);
