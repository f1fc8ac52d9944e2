import { UNRELEASED } from '../../version';
import type { Line } from '../outline/lines';
import { headingOf } from '../outline/release-heading';
import { releaseLine } from '../outline/stated';

/** A file that is one unreleased note, as a changelog. The credit goes first, since the text may end in a list or code. */
export function pendingNote(headings: string[], credit: string, text: Line[]): Line[] {
  const [first, ...rest] = text.slice(
    Math.max(
      0,
      text.findIndex((line) => line.text !== ''),
    ),
  );
  const top = [
    releaseLine(headingOf(UNRELEASED), 1),
    ...headings.map((heading) => ({ text: heading, number: 1 })),
  ];
  if (!first?.text) return top;
  return [
    ...top,
    { ...first, text: `- ${credit && `(${credit}) `}${first.text.replace(/^[-*] /, '')}` },
    ...rest.map((line) => ({ ...line, text: line.text && `  ${line.text}` })),
  ];
}
