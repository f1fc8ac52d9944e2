import { scratchFolder, startServer } from './command';
import { gif } from './images';

const note = (pr: number) =>
  `- **kiln:** ${`Firing ${pr} holds its heat for longer. `.repeat(1 + (pr % 14))}([#${pr}](https://example.com/kiln/kiln/pull/${pr}))`;
const notes = (from: number) => Array.from({ length: 120 }, (_, index) => note(from + index)).join('\n');

const CHANGELOG = `# Changelog

## 1.1.0 - Hotter kilns (2030-02-01)

### Features

- **dial:** A new dial. ![The dial](dial.gif)

  \`\`\`js
  const heat = dial.read();
  \`\`\`

${notes(100)}

### Bug Fixes

${notes(300)}

## 1.0.0 (2030-01-01)

- The first kiln.
`;

/** Serves a project whose v1.1.0 is many screens long, with notes of uneven height. */
export const serveLongRelease = () =>
  startServer(['serve', 'CHANGELOG.md', '--out', 'site'], {
    cwd: scratchFolder({ 'CHANGELOG.md': CHANGELOG, 'dial.gif': gif(120, 80) }),
  });

/** In the page: reads down to a note screen by screen, which gives each card on the way its true height. */
export async function readDownTo(pr: string) {
  const card = document.querySelector(`[data-prs="${pr}"]`)!;
  const drawn = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  while (card.getBoundingClientRect().top > innerHeight / 2) {
    scrollBy(0, Math.min(innerHeight, card.getBoundingClientRect().top - 100));
    await drawn();
  }
  await drawn();
  return card.getBoundingClientRect().top;
}

/** In the page. */
export const topOf = (pr: string) =>
  document.querySelector(`[data-prs="${pr}"]`)!.getBoundingClientRect().top;
