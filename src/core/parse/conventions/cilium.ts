// "* Text (Backport PR #20, Upstream PR #12, @ada)", as the release tool of Cilium and Hubble writes it.
import type { MarkdownConvention } from './convention';
import { markdown } from './markdown';

export const cilium: MarkdownConvention = {
  ...markdown,
  name: 'cilium',
  recognises: ({ text }) => /\(Backport PR \S{1,200}, Upstream/.test(text),
  // The backport is a batch of unrelated changes, so it counts for no more than a commit.
  creditTokens: [
    { pattern: /(?<=\()Backport PR \S{1,200}(?=, Upstream)/, meaning: () => ({ type: 'commit' }) },
  ],
};
