import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { scratchFolder, startServer } from './support/command';

test('dev follows edited, added, broken and deleted files, search included', async ({ page, request }) => {
  const cwd = scratchFolder({ 'notes/v1.0.0.md': '## Fixed\n\n- The kiln cools down. (#7)\n' });
  const write = (name: string, text: string) => fs.writeFileSync(path.join(cwd, 'notes', name), text);
  const server = await startServer(['dev', 'notes'], { cwd });
  const statusOf = async (address: string) => (await request.get(server.url + address)).status();
  const expectHits = (query: string, count: number) =>
    expect(async () => {
      // The dev server's reload of the open page may cancel this, which would then wait for ever.
      await page.goto(`${server.url}search/?q=${query}`, { timeout: 15_000 });
      await expect(page.locator('[data-results]')).toHaveAttribute('data-count', String(count), {
        timeout: 5000,
      });
    }).toPass();
  try {
    await page.goto(`${server.url}releases/v1.0.0/`);
    await expect(page.locator('#pr-7')).toContainText('cools down');
    write('v1.0.0.md', '## Fixed\n\n- The kiln warms up. (#7)\n');
    await expect(page.locator('#pr-7')).toContainText('warms up');

    write('v1.1.0.md', '## Added\n\n- Celadon glazes. (#12)\n');
    await expect.poll(() => statusOf('pr/12/')).toBe(200);
    await expectHits('celadon', 1);

    write('release-notes-1.1.0.json', '{ "12": ');
    await expect.poll(server.output).toContain('Still showing the last good version.');
    expect(await statusOf('pr/12/')).toBe(200);

    for (const name of ['release-notes-1.1.0.json', 'v1.1.0.md']) fs.rmSync(path.join(cwd, 'notes', name));
    await expect.poll(() => statusOf('pr/12/')).toBe(404);
    await expectHits('celadon', 0);

    write('changebook.yaml', 'tilte: Pottery\n');
    await expect.poll(server.output).toMatch(/^notes\/changebook\.yaml:1: /m);
    write('changebook.yaml', 'title: Pottery\n');
    await expect.poll(async () => (await request.get(server.url)).text()).toContain('Pottery');
    expect(fs.readdirSync(cwd)).toEqual(['notes']);
  } finally {
    server.stop();
  }
});
