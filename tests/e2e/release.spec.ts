import { expect, test, type Page } from '@playwright/test';

const card = (page: Page, pr: string) => page.locator(`article[data-prs~="${pr}"]`);
const shownCards = (page: Page) => page.locator('article:visible');
const menu = (page: Page, name: string) => page.locator('note-filter summary', { hasText: name });
const box = (page: Page, name: string) => page.getByRole('checkbox', { name });

async function expectHighlighted(page: Page, pr: string) {
  await expect(card(page, pr)).toBeInViewport();
  await expect(card(page, pr)).not.toHaveCSS('box-shadow', 'none');
}

test('the filter narrows notes, counts and contents, and Back undoes each step', async ({ page }) => {
  await page.goto('releases/v2.4.0/');
  await menu(page, 'SIG').click();
  await box(page, 'CLI').check();
  await expect(shownCards(page)).toHaveCount(2);
  await expect(page.getByRole('navigation', { name: 'Contents' }).getByRole('link')).toHaveText([
    'Features 1',
    'Bug fixes 1',
  ]);
  await menu(page, 'Kind').click();
  await box(page, 'Bug fix 1').check();
  await expect(page).toHaveURL(/\?kind=bug&sig=cli$/);
  await expect(shownCards(page)).toHaveAttribute('data-prs', '4625');
  await expect(page.getByRole('status')).toContainText('Showing 1 of 13 notes');

  await page.reload();
  await expect(shownCards(page)).toHaveCount(1);
  await page.goBack();
  await expect(shownCards(page)).toHaveCount(2);
  await page.goBack();
  await expect(shownCards(page)).toHaveCount(12);
  await expect(menu(page, 'SIG')).toHaveText('SIG All');
});

test('several values of one filter widen it, and another filter narrows it', async ({ page }) => {
  await page.goto('releases/v2.4.0/?kind=feature&kind=bug&sig=cli');
  await expect(shownCards(page)).toHaveCount(2);
  await expect(menu(page, 'Kind')).toHaveText('Kind Feature, Bug fix');
  await menu(page, 'Kind').click();
  await box(page, 'Feature').uncheck();
  await expect(shownCards(page)).toHaveAttribute('data-prs', '4625');
  await expect(page).toHaveURL(/\?kind=bug&sig=cli$/);
});

test('a label that no note has gives no notes, and a way out', async ({ page }) => {
  await page.goto('releases/v2.4.0/?sig=nobody');
  await expect(page.getByRole('status')).toContainText('Showing 0 of');
  await page.getByRole('button', { name: 'Show all' }).click();
  await expect(shownCards(page)).toHaveCount(12);
});

for (const [which, address, pr] of [
  ['an entry', '#pr-4579', '4579'],
  ["an entry by its backport's number", '#pr-4581', '4579'],
  ['an entry that is filtered out', '?sig=cli#pr-4579', '4579'],
  ['an entry that the filter keeps', '?kind=bug#pr-4625', '4625'],
  ['a folded entry', '#pr-4636', '4636'],
  ['a folded entry that is filtered out', '?sig=cli#pr-4636', '4636'],
] as const) {
  test(`a link reaches and highlights ${which}`, async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 600 });
    await page.goto(`releases/v2.4.0/${address}`);
    await expectHighlighted(page, pr);
  });
}

test('the copy button copies the address of its entry, by keyboard too', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('sigs/cli/');
  await card(page, '4625').getByRole('button', { name: 'Copy link' }).press('Space');
  await expect(page.getByRole('status')).toHaveText('Link copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^http.*\/notes\/releases\/v2\.4\.0\/#pr-4625$/,
  );
  await expect(page).toHaveURL(/sigs\/cli\/$/);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a release is in reading order, with its neighbours and exports', async ({ page }) => {
    await page.goto('releases/v2.4.0/');
    await expect(page.locator('note-filter')).toBeHidden();
    const headings = page.getByRole('heading', { level: 2 });
    await expect(headings.first()).toHaveText('Action required 1');
    await expect(headings).toContainText([
      'Themes',
      'Deprecations',
      'Features',
      'Only in pre-releases',
      'Dependencies',
      'Downloads',
    ]);
    await expect(page.getByRole('link', { name: 'moonbarge-src.tar.gz' })).toBeHidden();
    for (const [name, href] of [
      ['Previous release', 'releases/v2.4.0-rc.0/'],
      ['Next release', 'releases/v2.4.1/'],
      ['Upgrade from here', 'upgrade/?from=v2.4.0'],
      ['Markdown', 'releases/v2.4.0.md'],
    ])
      await expect(page.getByRole('link', { name })).toHaveAttribute('href', `/notes/${href}`);
  });

  test("a backport's number still reaches the entry", async ({ page }) => {
    await page.goto('releases/v2.4.0/#pr-4581');
    await expectHighlighted(page, '4579');
  });
});

test("a SIG's digest copies the notes that its filter leaves, as Markdown", async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const copy = async (message: string) => {
    await page.getByRole('button', { name: 'Copy Markdown' }).click();
    await expect(page.getByText(message)).toBeVisible();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await page.goto('sigs/cli/2.4/');
  expect(await copy('Copied 2 notes')).toMatch(
    /^# SIG CLI in 2\.4\n[^]*\*\*Contributors:\*\* [^]*\n## Features\n\n- [^]*\n## Bug fixes\n\n- .*\[\\?#4625\]\(http.*\/pr\/4625\/\)/,
  );
  await menu(page, 'Kind').click();
  await box(page, 'Bug fix').check();
  expect(await copy('Copied 1 note')).not.toMatch(/Features|Contributors/);
});
