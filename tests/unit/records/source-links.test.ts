import path from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { sourceAddress } from '../../../src/core/forge';
import { readBook } from '../../../src/io/reading/read-book';
import { scratchFolder } from '../../e2e/support/command';
import { repository } from '../sync/support';
import { changelog } from './support';

beforeEach(() => void vi.stubEnv('CHANGEBOOK_CACHE', scratchFolder()));

async function addressIn(remote: string, given: string) {
  const { folder, git } = repository({
    'docs/old notes/CHANGELOG.md': changelog({ 'v1.0.0': ['First #1', 'Second #2'] }),
  });
  git(['remote', 'add', 'origin', remote]);
  const { project, releases } = await readBook([path.join(folder, given)]);
  return sourceAddress(project, releases[0]!.entries[0]!.source);
}

test.each(['docs', 'docs/old notes/CHANGELOG.md', '.'])(
  'a note read from %s leads to its line in the repository',
  async (given) => {
    expect(await addressIn('git@github.com:acme/kiln.git', given)).toBe(
      'https://github.com/acme/kiln/blob/HEAD/docs/old%20notes/CHANGELOG.md?plain=1#L3',
    );
  },
);

test("a checkout that is not the project's repository stays unnamed", async () => {
  expect(await addressIn('git@github.com:acme/private-mirror.git', 'docs')).toBeUndefined();
});
