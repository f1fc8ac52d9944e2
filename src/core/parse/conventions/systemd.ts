// "CHANGES WITH 252:", indented bullets, and a last line such as "— Berlin, 2022-10-31".
import { findDate } from '../dates';
import { isBullet, type Line } from '../outline/lines';
import { headingOf, type ReleaseHeading } from '../outline/release-heading';
import { releaseLine } from '../outline/stated';
import { UNRELEASED } from '../../version';
import type { TextConvention } from './convention';
import { markdown } from './markdown';
import { asTyped, unindented } from './plain-text';

const HEADING = /^CHANGES WITH (\d{1,9}(?:\.\d{1,9}){0,2})\b(.{0,40}):$/m;
const SIGNATURE = /^(?:—|--?) [^,]{0,40},? \S{6,10}$/;
const MARGIN = 8;

function toMarkdown(written: Line[]): Line[] {
  const lines = written.map(({ text, number }) => ({ text: unindented(text, MARGIN), number }));
  let release: ReleaseHeading | undefined;
  return lines.map(({ text, number }, index) => {
    const [, version, remark = ''] = HEADING.exec(text) ?? [];
    if (version) {
      const isPending = /in spe/.test(remark);
      release = isPending
        ? { ...headingOf(UNRELEASED), plannedVersion: `v${version}` }
        : headingOf(`v${version}`);
      return releaseLine(release, number);
    }
    const date = SIGNATURE.test(text) && findDate(text);
    if (date && release) {
      release.date = date;
      return { text: '', number };
    }
    const [above, below, next = ''] = [-1, 1, 2].map((step) => lines[index + step]?.text);
    const isTitle = above === '' && below === '' && isBullet(next) && /^\w.*:$/.test(text);
    return { text: isTitle ? `## ${text}` : asTyped(text), number };
  });
}

export const systemd: TextConvention = {
  ...markdown,
  name: 'systemd',
  recognises: ({ text }) => HEADING.test(text),
  toMarkdown,
};
