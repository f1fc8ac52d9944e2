import { expect, test } from 'vitest';
import type { LibraryProject } from '../../../src/core/library';
import { Urls } from '../../../src/core/urls';
import { projectFrame } from '../../../src/site/frame';
import { bookOf, entry, grouping, release } from './books';

function sectionsWith(labels: Record<string, string>) {
  const book = bookOf([release('v1.0.0', [entry('1')])], { grouping: { ...grouping, labels } });
  const project: LibraryProject = {
    name: 'kiln',
    book,
    branding: { logo: null, stylesheet: null, links: { header: [], footer: [] } },
  };
  const urls = new Urls('/');
  return projectFrame(project, urls, urls).navigation.map(({ label }) => label);
}

test('the navigation leads to the groups only if there are several', () => {
  expect(sectionsWith({ node: 'Node', cli: 'CLI' })).toEqual(['Releases', 'SIGs']);
  expect(sectionsWith({ node: 'Node' })).toEqual(['Releases']);
});
