// Some formats leave no doubt about where a release starts, so nothing needs to be judged from their headings.
import type { Report } from '../report';
import { toBlocks } from './blocks';
import { takeDateLine, type Chapter } from './chapters';
import { inlineReferenceLinks } from './definitions';
import type { Line } from './lines';
import type { ReleaseHeading } from './release-heading';

export const releaseLine = (release: ReleaseHeading, number: number): Line => ({
  text: `# ${release.version}`,
  number,
  release,
});

/** A chapter for each `releaseLine`. Each is cut up apart, so that a fence left open in one cannot swallow the next. */
export function statedChapters(lines: Line[], report: Report): Chapter[] {
  const starts = [-1, ...lines.flatMap(({ release }, index) => (release ? [index] : []))];
  return starts.map((start, index) => {
    const line = lines[start];
    const blocks = toBlocks(lines.slice(start + 1, starts[index + 1]), report);
    inlineReferenceLinks(blocks);
    const chapter: Chapter = {
      heading: line ? { type: 'heading', level: 1, lines: [line] } : null,
      release: line?.release ?? null,
      blocks,
    };
    takeDateLine(chapter);
    return chapter;
  });
}
