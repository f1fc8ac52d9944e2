import { hash } from 'node:crypto';
import { expect, test } from 'vitest';
import { headersFile } from '../../src/core/export/headers';
import { PREFETCH_RULES } from '../../src/core/prefetch-rules';
import { HEAD_START } from '../../src/core/search/head-start';

test.each([
  ["the search page's head start", HEAD_START],
  ['the prefetch rules', PREFETCH_RULES],
])('the policy admits %s', (_name, script) => {
  expect(headersFile('/', false)).toContain(`'sha256-${hash('sha256', script, 'base64')}'`);
});
