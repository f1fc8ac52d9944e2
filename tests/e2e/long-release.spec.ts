import { expect, test, type Page } from '@playwright/test';
import { readDownTo, serveLongRelease, topOf } from './support/long-release';

let server: Awaited<ReturnType<typeof serveLongRelease>>;

// One build serves all of these.
test.describe.configure({ mode: 'serial' });
test.beforeAll(async () => void (server = await serveLongRelease()));
test.afterAll(() => server.stop());

const expectAt = (page: Page, pr: string, top: number) =>
  expect.poll(async () => Math.abs((await page.evaluate(topOf, pr)) - top)).toBeLessThan(3);

for (const address of [
  'releases/v1.1.0/',
  'releases/v1.1.0/?kind=bug',
  'releases/v1.1.0/?kind=bug#pr-305',
  'sigs/kiln/1.1/',
])
  test(`reload and Back keep the reader's place on ${address}`, async ({ page }) => {
    await page.goto(server.url + address);
    const top = await page.evaluate(readDownTo, '350');
    await page.reload();
    await expectAt(page, '350', top);
    await page.getByRole('link', { name: '#350' }).click();
    await expect(page).toHaveURL(/pr\/350\/$/);
    await page.goBack();
    await expectAt(page, '350', top);
  });

test('Back from a link to a section returns to the note that was being read', async ({ page }) => {
  await page.goto(`${server.url}releases/v1.1.0/`);
  const top = await page.evaluate(readDownTo, '150');
  await page.getByRole('navigation', { name: 'Contents' }).getByRole('link', { name: 'Bug fixes' }).click();
  await expect(page.getByRole('heading', { name: 'Bug fixes' })).toBeInViewport();
  await page.goBack();
  await expectAt(page, '150', top);
});

test("the release's Markdown has its title and names its code's language", async ({ request }) => {
  const markdown = await (await request.get(`${server.url}releases/v1.1.0.md`)).text();
  expect(markdown).toMatch(/^# .*v1\.1\.0: Hotter kilns\n[^]*```js\n *const heat = dial\.read\(\);/);
});

for (const address of ['', 'releases/v1.1.0/'])
  test(`/${address} shows the release's title, its image and coloured code`, async ({ page }) => {
    await page.goto(server.url + address);
    await expect(page.locator('.release-title')).toHaveText('Hotter kilns');
    await expect(page.getByRole('img', { name: 'The dial' })).toHaveJSProperty('naturalWidth', 120);
    const colourOf = (selector: string) =>
      page.locator(selector).evaluate((element) => getComputedStyle(element).color);
    expect(await colourOf('pre .hljs-keyword')).not.toBe(await colourOf('pre'));
  });
