import { buildBook } from '../../../src/core/derive/book';
import type { Config } from '../../../src/core/config';
import { parseFile } from '../../../src/core/parse/parse-file';

/** Each period is "stage from[-to] [on|off] [locked]". */
export function gateFile(name: string, periods: string[], more = '') {
  const stages = periods.map((period) => {
    const [stage, span, ...flags] = period.split(' ');
    const [from, to] = span!.split('-');
    const setting = flags.find((flag) => flag !== 'locked');
    return [
      `  - stage: ${stage}`,
      `    fromVersion: "${from}"`,
      to && `    toVersion: "${to}"`,
      setting && `    defaultValue: ${setting === 'on'}`,
      flags.includes('locked') && '    locked: true',
    ].filter(Boolean);
  });
  return `---\ntitle: ${name}\nstages:\n${stages.flat().join('\n')}\n${more}\n---\nWhat it does.\n`;
}

/** Each package's events are "i1.0.0 f1.0.2 l1.1.0": introduced, fixed, last affected. */
export function osvFile(id: string, packages: Record<string, string>, more: object = {}) {
  const types: Record<string, string> = { i: 'introduced', f: 'fixed', l: 'last_affected' };
  const affected = Object.entries(packages).map(([name, events]) => ({
    package: { ecosystem: 'Go', name },
    ranges: [
      { type: 'SEMVER', events: events.split(' ').map((each) => ({ [types[each[0]!]!]: each.slice(1) })) },
    ],
  }));
  return JSON.stringify({ id, modified: '2030-01-02T00:00:00Z', affected, ...more });
}

/** A changelog from the notes of each release. A note that ends in "#12" is that PR's. */
export const changelog = (releases: Record<string, string[]>) =>
  Object.entries(releases)
    .map(([heading, notes]) => {
      const items = notes.map((text) =>
        text.replace(
          / #(\d+)$/,
          ' ([#$1](https://github.com/acme/kiln/pull/$1), [@ada](https://github.com/ada))',
        ),
      );
      return `## ${heading}\n\n${items.map((item) => `- ${item}\n`).join('')}`;
    })
    .join('\n');

export const readFiles = (files: Record<string, string>, config: Config = {}) =>
  buildBook(
    Object.entries(files).map(([name, text]) => parseFile(name, text)),
    {
      config,
      surroundings: { name: 'kiln', repository: null },

      today: '2030-06-01',
      syncedOn: null,
    },
  );

export const bookFrom = (files: Record<string, string>, config: Config = {}) => readFiles(files, config).book;
