import { describe, expect, it } from 'vitest';
import { gatesOf } from '../../../src/core/derive/gates/histories';
import { statedStages } from '../../../src/core/derive/gates/stages';
import { gatePage } from '../../../src/site/models/gates';
import { bookOf, entriesIn, note, release } from './files';

const gatesIn = (...texts: string[]) =>
  entriesIn(
    bookOf(
      release(
        'v1.4.0',
        texts.map((text, at) => note(at + 1, text)),
      ),
    ),
    'v1.4.0',
  ).map(({ gates }) => gates.join());

describe('the names of gates', () => {
  it.each([
    ['Added the SlowCooling feature gate.', 'SlowCooling'],
    ['Removed feature gates AshGlaze, RakuFiring and SlowCooling.', 'AshGlaze,RakuFiring,SlowCooling'],
    ['Run with --feature-gates=AshGlaze=true,SlowCooling=false.', 'AshGlaze,SlowCooling'],
    ['These feature gates are gone:\nAshGlaze\nSlowCooling', 'AshGlaze,SlowCooling'],
    ['The SlowCooling feature is GA. The feature gate is locked.', 'SlowCooling'],
    ['Removed the GAed feature gate for KilnGroup status.', ''],
    ['A KilnGroup gate holds back a firing.', ''],
  ])('%s', (text, gates) => expect(gatesIn(text)).toEqual([gates]));

  it('are found wherever else a note has them, in any case', () => {
    expect(
      gatesIn('New SlowCooling feature gate.', 'Fixed SlowCOOLing.', 'Fixed SlowCoolingRate.').slice(1),
    ).toEqual([expect.stringMatching(/^slowcooling$/i), '']);
  });

  it('include a feature with a stage, but only in a project that has gates', () => {
    const promotion = 'The AshGlaze feature graduated to beta.';
    expect(gatesIn(promotion, 'New SlowCooling feature gate.')[0]).toBe('AshGlaze');
    expect(gatesIn(promotion)).toEqual(['']);
  });

  it('need the word "feature" when they are also the name of something else', () => {
    const asKind = ['List a KilnGroup.', 'Delete a KilnGroup.', 'Watch a KilnGroup.'];
    expect(gatesIn('Added the KilnGroup feature gate.', ...asKind)).toEqual(['KilnGroup', '', '', '']);
  });
});

describe('a stage', () => {
  it.each([
    ['Added the alpha SlowCooling feature gate.', 'alpha'],
    ['Added alpha support for ramps, behind the SlowCooling feature gate.', 'alpha'],
    ['The SlowCooling feature has been reverted to alpha.', 'alpha'],
    ['Promoted the SlowCooling feature gate, which adds a field, from alpha to beta.', 'beta'],
    ['Promoted ramps to beta. The SlowCooling feature gate is enabled by default.', 'beta'],
    ['SlowCooling is now generally available, and its gate will be removed in 1.6.', 'ga'],
    ['The SlowCooling feature gate is deprecated and will be removed in 1.6.', 'deprecated'],
    ['Deprecated the SlowCooling feature gate.', 'deprecated'],
    ['Removed the GA feature gate SlowCooling.', 'removed'],
    ['Having been GA since v1.2, the SlowCooling feature gate has been removed.', 'removed'],
    ['The SlowCooling feature gate will graduate to beta.', ''],
    ['The SlowCooling feature gate was promoted to beta in 1.2, but stayed off.', ''],
    ['Once the SlowCooling feature gate is GA, ramps are checked.', ''],
    ['Reverted "Promote the SlowCooling feature gate to beta".', ''],
    ['Removed a warning that the SlowCooling feature gate caused.', ''],
    ['The old field of SlowCooling is deprecated.', ''],
    ['The SlowCooling feature gate enables the v1beta1 API and two alpha metrics.', ''],
  ])('%s', (text, stage) => {
    expect(statedStages(text, ['SlowCooling'], '1.4').get('SlowCooling')!.join()).toBe(stage);
  });

  it('belongs to the gate that it is said of', () => {
    const text = 'Promoted the SlowCooling feature gate to beta and enabled AshGlaze for the mixer.';
    const stages = statedStages(text, ['AshGlaze', 'SlowCooling'], '1.4');
    expect(Object.fromEntries(stages)).toEqual({ AshGlaze: [], SlowCooling: ['beta'] });
  });
});

describe("a gate's history", () => {
  const promotion = note(30, 'Promoted the SlowCoolingRamp feature gate to beta.');
  const revert = note(20, 'Moved SlowCoolingRamp back to alpha.');
  const book = bookOf(
    release('v1.1.0', [note(1, 'Added the alpha SlowCoolingRamp feature gate.')]),
    release('v1.2.0', [note(5, 'Fixed the SlowCoolingRamps feature gate.')]),
    release('v1.3.0-alpha.1', [promotion]),
    release('v1.3.0-beta.1', [revert]),
    release('v1.3.0', [revert, promotion]),
  );
  const gate = gatesOf(book)[0]!;

  it('has each change once, in the order of the pre-releases', () => {
    expect(gate.milestones.map(({ stage, note }) => `${stage} ${note.release.version}`)).toEqual([
      'alpha v1.1.0',
      'beta v1.3.0',
      'alpha v1.3.0',
    ]);
  });

  it('drops a promotion that was reverted before its release', () => {
    const undone = note(31, `Reverted "${promotion.text}"`);
    const again = bookOf(
      release('v1.3.0', [promotion, undone]),
      release('v1.4.0', [note(40, promotion.text)]),
    );
    expect(gatesOf(again)[0]!.milestones).toMatchObject([{ note: { release: { version: 'v1.4.0' } } }]);
  });

  it('is drawn with its quiet lines, and points to a likely misspelling', () => {
    const { stops, lookAlikes } = gatePage(book, gate);
    expect(stops.map(({ line, notes }) => `${line}:${notes}`)).toEqual(['1.1:1', '1.2:0', '1.3:2']);
    expect(lookAlikes).toEqual(['SlowCoolingRamps']);
  });
});

it.each([
  [["Promoted the Kiln's SlowCooling feature-gate to stable."], ['ga']],
  [['These feature gates have now been removed and must not be set: SlowCooling, AshGlaze'], ['removed']],
  [['Removed the SlowCooling feature gate.', 'The SlowCooling feature gate is deprecated.'], ['deprecated']],
])('one release with the notes %j has the stages %j', (texts, stages) => {
  const book = bookOf(
    release(
      'v1.4.0',
      texts.map((text, at) => note(at + 1, text)),
    ),
  );
  expect(
    gatesOf(book)
      .at(-1)
      ?.milestones.map(({ stage }) => stage),
  ).toEqual(stages);
});
