import { expect, test } from '@playwright/test';
import { brokenLinks } from '../../bench/broken-links';
import { scratchFolder } from './support/command';

test('every internal link and anchor of the sample resolves under its base path', () => {
  const { checked, faults } = brokenLinks(process.env.SAMPLE_SITE_DIR!, '/notes/');
  expect(faults).toEqual([]);
  expect(checked).toBeGreaterThan(1000);
});

test('the link check sees a missing page, a missing anchor and a forgotten base', () => {
  const links = ['/notes/a/#here', '/notes/b/', '/notes/a/#gone', '/a/'];
  const site = scratchFolder({
    'index.html': links.map((href) => `<a href="${href}"></a>`).join(''),
    'a/index.html': '<p id="here"></p>',
  });
  expect(brokenLinks(site, '/notes/').faults).toEqual(
    links.slice(1).map((href) => `index.html: ${href} leads nowhere`),
  );
});
