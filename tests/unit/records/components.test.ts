import { describe, expect, it } from 'vitest';
import { componentReader } from '../../../src/core/derive/dependencies/component-claims';
import { componentsOf } from '../../../src/core/derive/dependencies/components';
import { bookFrom, changelog } from './support';

const components = [
  { name: 'Go', aliases: ['golang'], except: ['Go SDK'] },
  { name: 'claydb', aliases: [], except: ['claydb client'] },
];

it.each([
  ['Kiln is now built using Go 1.24.6', 'Go 1.24.6'],
  ['Updated the Go version of Kiln to v1.25.3.', 'Go 1.25.3'],
  ['Update to use golang1.13.8 and bump claydb from 3.1.0 to 3.2.0-1', 'Go 1.13.8,claydb 3.2.0'],
  ['ClayDB: Updated to v3.5.0-beta.3.', 'claydb 3.5.0-beta.3'],
  ['Started using registry.example.com/claydb:3.10.', 'claydb 3.10'],
  ['Updated the claydb client to v3.6.8.', ''],
  ['Bumped cel-go to v0.25.0 and example.com/claydb/tools to v1.0.2.', ''],
  ['Updated the Cloud Go SDK to v55.0.0.', ''],
  ['Bumped the minimum version of Go to 1.12.4.', ''],
  ['Bumped the base image to 0.3.2 based on Go 1.21.1.', ''],
  ['Fixed upgrades if claydb v1.8.0 is installed.', ''],
  ['Kiln will use Go 1.30.', ''],
])('"%s" states: %s', (text, stated) => {
  expect(
    componentReader(components)(text)
      .map(({ name, version }) => `${name} ${version}`)
      .join(),
  ).toBe(stated);
});

describe("a release's components", () => {
  const book = bookFrom(
    {
      'CHANGELOG.md': changelog({
        'v1.5.0 - 2029-06-01': ['Updated Go to 1.22.1 #20', 'Updated Go to 1.21.9 #19'],
        'v1.5.0-rc.1': ['Reverted Go to 1.22.0 #21'],
        'v1.5.0-alpha.1': ['Updated Go to 1.22.1 #20'],
        'v1.4.4 - 2030-02-01': ['A fix #13'],
        'v1.4.2': ['A fix #12'],
        'v1.4.1': ['Updated claydb to 3.1.5 #11'],
        'v1.4.0': ['Updated Go to 1.20.10 #2', 'Updated Go to 1.20.9 #3', 'Updated claydb to 3.1.0 #4'],
        'v1.3.0': ['First #1'],
      }),
      'dates.json': '{"released": {"v1.4.3": "2030-01-01"}}',
    },
    { components },
  );
  const versions = (release: string) => componentsOf(book, release).map(({ version }) => version);

  it('are the highest that its notes state, and else those that it inherits', () => {
    expect(versions('v1.4.0')).toEqual(['1.20.10', '3.1.0']);
    expect(componentsOf(book, 'v1.4.1')).toMatchObject([
      { version: '1.20.10', changed: false, stated: { release: 'v1.4.0' } },
      { version: '3.1.5', changed: true, previous: '3.1.0', stated: { release: 'v1.4.1', anchor: 'pr-11' } },
    ]);
  });

  it('follow a step back, and a final release is told against the one before', () => {
    expect(componentsOf(book, 'v1.5.0')[0]).toMatchObject({
      version: '1.22.0',
      previous: '1.20.10',
      changed: true,
    });
  });

  it('are unknown in a line whose notes state none', () => {
    expect(componentsOf(book, 'v1.5.0')[1]).toMatchObject({ version: null, stated: { version: '3.1.5' } });
  });

  it('are unknown before any statement, and past a release whose notes are missing', () => {
    expect(versions('v1.3.0')).toEqual([null, null]);
    expect(componentsOf(book, 'v1.4.4')[1]).toMatchObject({ version: null, stated: { version: '3.1.5' } });
  });
});
