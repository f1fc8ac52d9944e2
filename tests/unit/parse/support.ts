import { parseFile } from '../../../src/core/parse/parse-file';
import type { ParseOptions } from '../../../src/core/parsed';

export const REPOSITORY = 'https://example.com/dock/dock';

export const pull = (pr: number) => `[#${pr}](${REPOSITORY}/pull/${pr})`;
export const user = (login: string) => `[@${login}](https://example.com/${login})`;
export const credit = (pr: number, login = 'ada') => `(${pull(pr)}, ${user(login)})`;

export function read(text: string, file = 'CHANGELOG.md', options?: ParseOptions) {
  const parsed = parseFile(file, text, options);
  return {
    ...parsed,
    release: parsed.releases[0]!,
    versions: parsed.releases.map(({ version }) => version),
    notes: parsed.releases.flatMap(({ notes }) => notes),
    faults: parsed.diagnostics.filter(({ level }) => level !== 'skipped'),
  };
}

/** A release in Kubernetes' format with these lines under its "Changelog since". */
export const krel = (...lines: string[]) =>
  read(['# v1.4.1', '', '## Changelog since v1.4.0', '', ...lines].join('\n'));

/** The notes that these lines give in a generated section. */
export const generated = (...lines: string[]) => krel('## Changes by Kind', '### Feature', ...lines).notes;

/** The note that a bullet gives in an ordinary changelog. */
export const noteOf = (markdown: string, options?: ParseOptions) =>
  read(`## 1.0.0\n\n- ${markdown}`, 'CHANGELOG.md', options).notes[0]!;
