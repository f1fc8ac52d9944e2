import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { changebook, scratchFolder } from './support/command';

const NOTES = '# Kiln\n\n## 1.1.0\n\n- Fixed a leak in the burner (#12)\n- Added `--max-heat` (#13)\n';

test('search prints exact and close matches, and follows an edit of the input', async () => {
  const folder = scratchFolder({ 'CHANGELOG.md': NOTES });
  const search = (...args: string[]) => changebook(['search', ...args, folder]);
  expect((await search('leak')).stdout).toBe('1 result.\n\n#12  v1.1.0\n  Fixed a leak in the burner\n');
  expect(JSON.parse((await search('--json', '--max-heat=900')).stdout)).toMatchObject({
    count: 0,
    results: [{ match: 'close', prs: ['13'], text: 'Added --max-heat', releases: ['v1.1.0'] }],
  });

  fs.appendFileSync(path.join(folder, 'CHANGELOG.md'), '- Fixed another leak (#14)\n');
  expect((await search('leak', '--limit', '1')).stdout).toContain('2 results. Showing 1;');
});

test('search refuses an unknown option, and a value that a filter does not have', async () => {
  const folder = scratchFolder({ 'CHANGELOG.md': NOTES });
  expect(await changebook(['search', 'leak', folder, '--jsn'])).toMatchObject({ status: 2 });
  expect(await changebook(['search', 'release:1.2', folder])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('"1.2" is not a value of the Release filter.'),
  });
});
