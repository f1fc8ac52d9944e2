import { expect, it } from 'vitest';
import { gatesOf } from '../../../src/core/derive/gates/histories';
import { gateStory, proposalsOf } from '../../../src/core/derive/proposals';
import { proposalAt } from '../../../src/core/proposal-address';
import { bookFrom, changelog, gateFile } from './support';

const NOTES = changelog({
  'v1.5.0': ['Promoted the SlowCooling feature gate to GA. #40'],
  'v1.4.0': ['Ramps are checked, as KEP-120 plans. #30', 'Unrelated #31'],
  'v1.3.0': ['Added [ramps](https://example.com/enhancements/tree/main/keps/sig-firing/120-ramps). #20'],
});
const story = (files: Record<string, string>) =>
  proposalsOf(bookFrom(files))
    .get('120')!
    .notes.map(({ entry }) => entry.prs[0]);

it.each([
  ['https://kep.k8s.io/120', '120'],
  ['https://example.com/enhancements/issues/120#comment', '120'],
  ['https://example.com/enhancements/blob/main/keps/sig-firing/120-ramps/README.md', '120'],
  ['https://example.com/enhancements/pull/120', undefined],
  ['https://example.com/enhancements/blob/main/keps/sig-firing/20190607-ramps.md', undefined],
  ['https://example.com/enhancements/blob/main/keps/sig-firing/34-ramps.md', undefined],
])('%s is the proposal %s', (url, number) => expect(proposalAt(url)).toBe(number));

it("a proposal's story has every note that links to it, names it or names its gate", () => {
  const record = 'title: Ramps\nkep-number: 120\nfeature-gates:\n  - name: SlowCooling\n';
  expect(
    story({ 'CHANGELOG.md': NOTES, 'kep.yaml': record, 'gate.md': gateFile('SlowCooling', ['alpha 1.3']) }),
  ).toEqual(['20', '30', '40']);
});

it('with no record, a note that has one proposal and one gate ties them together', () => {
  expect(story({ 'CHANGELOG.md': NOTES })).toEqual(['20', '30']);
  expect(
    story({ 'CHANGELOG.md': NOTES.replace('Added [', 'Behind the SlowCooling feature gate, added [') }),
  ).toEqual(['20', '30', '40']);
});

it("a gate's story has the notes of its proposal that do not name it", () => {
  const book = bookFrom({
    'CHANGELOG.md': NOTES,
    'kep.yaml': 'title: Ramps\nkep-number: 120\nfeature-gates:\n  - name: SlowCooling\n',
  });
  expect(gateStory(book, gatesOf(book)[0]!).map(({ entry }) => entry.prs[0])).toEqual(['20', '30', '40']);
});
