import { expect, test, vi } from 'vitest';
import { Checklists } from '../../../src/client/upgrade/checklist';
import type { LineChange } from '../../../src/core/derive/upgrade/segments';

const action = { id: 'a', addresses: ['v1.1.0#pr-1'] } as LineChange;

test('a project keeps the ticks made before the site had others, and then goes its own way', () => {
  const stored = new Map([['changebook:checklist:v1:/', '["v1.1.0#pr-1"]']]);
  vi.stubGlobal('localStorage', {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: stored.set.bind(stored),
  });
  const [kiln, wheel] = [new Checklists('/kiln/', '/'), new Checklists('/wheel/', '/')];
  expect(kiln.marksOf([action]).get('a')).toBe('done');
  kiln.mark([action], null);
  wheel.mark([action], 'not-applicable');
  expect([kiln, wheel].map((each) => each.marksOf([action]).get('a'))).toEqual([undefined, 'not-applicable']);
});
