import { describe, expect, it } from 'vitest';
import { gateNamed, gatesOf, type GateStep } from '../../../src/core/derive/gates/histories';
import { gateChanges, gateIn } from '../../../src/core/derive/gates/in-line';
import { statementsIn } from '../../../src/core/derive/gates/statements';
import { bookFrom, changelog, gateFile } from '../records/support';
import { bookOf, entriesIn, note, release } from './files';

const statementOf = (text: string, gate = 'SlowCooling', gates = [gate]) =>
  statementsIn(text, gates, '1.4', (word) => word).get(gate)!;

const told = (steps: GateStep[]) =>
  steps.map((step) =>
    [
      step.stage,
      step.by && 'by',
      step.line,
      step.default !== null && (step.default ? 'on' : 'off'),
      step.locked && 'locked',
      step.source === 'note' && '(note)',
    ]
      .filter(Boolean)
      .join(' '),
  );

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
    ['Fixed the alpha SlowCooling feature gate.', ''],
    ['SlowCooling is now beta.', 'beta'],
    ['Graduated support for SlowCooling to GA.', 'ga'],
    ['Graduated ramps to general availability. The SlowCooling feature gate no longer has any effect.', 'ga'],
    [
      'Ramps are now GA. The SlowCooling feature gate is always enabled. The SlowCooling feature gate is deprecated.',
      'ga',
    ],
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
    expect(statementOf(text).stages.join()).toBe(stage);
  });

  it('belongs to the gate that it is said of', () => {
    const text = 'Promoted the SlowCooling feature gate to beta and enabled AshGlaze for the mixer.';
    const gates = ['AshGlaze', 'SlowCooling'];
    expect(gates.map((gate) => statementOf(text, gate, gates).stages)).toEqual([[], ['beta']]);
  });

  it.each([
    ['The SlowCooling feature gate is now enabled by default.', true, null],
    ['Disabled the SlowCooling feature gate by default.', false, null],
    ['The SlowCooling feature gate is locked to enabled.', true, true],
    ['The SlowCooling feature gate will be enabled by default.', null, null],
    ['If the SlowCooling feature gate is set, ramps are on by default.', null, null],
  ])('has its default and lock in "%s"', (text, byDefault, locked) => {
    expect(statementOf(text)).toMatchObject({ default: byDefault, locked });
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
    expect(gate.notes.map(({ entry }) => entry.prs[0])).toEqual(['1', '5', '30', '20']);
    expect(told(gate.steps)).toEqual(['alpha 1.1 (note)']);
  });

  it('drops a promotion that was reverted before its release', () => {
    const undone = note(31, `Reverted "${promotion.text}"`);
    const again = bookOf(
      release('v1.3.0', [promotion, undone]),
      release('v1.4.0', [note(40, promotion.text)]),
    );
    expect(told(gatesOf(again)[0]!.steps)).toEqual(['beta 1.4 (note)']);
  });

  it('takes in a misspelling, which leads to it', () => {
    expect(gatesOf(book)).toMatchObject([{ name: 'SlowCoolingRamp', aliases: ['SlowCoolingRamps'] }]);
    expect(gateNamed(book, 'slowcoolingrmap')).toBe(gate);
    expect(gateNamed(book, 'FastCoolingRamp')).toBeUndefined();
  });

  it('keeps apart two names that one note has, or that differ in a number', () => {
    expect(gatesIn('Added the SlowCoolingRampA and SlowCoolingRampB feature gates.')).toEqual([
      'SlowCoolingRampA,SlowCoolingRampB',
    ]);
    expect(gatesIn('New SlowCoolingRampV1 feature gate.', 'New SlowCoolingRampV2 feature gate.')).toEqual([
      'SlowCoolingRampV1',
      'SlowCoolingRampV2',
    ]);
  });

  it('makes no milestone of a mention', () => {
    const notes = {
      'v1.5.0': ['Promoted the SlowCooling feature gate to GA. #2'],
      'v1.4.0': ['Fixed the beta SlowCooling feature gate. #1'],
    };
    const [only] = gatesOf(bookFrom({ 'CHANGELOG.md': changelog(notes) }));
    expect(told(only!.steps)).toEqual(['ga 1.5 (note)']);
    expect(told([gateIn(only!, '1.4')!])).toEqual(['beta by 1.4 (note)']);
    expect(gateIn(only!, '1.3')).toBeNull();
  });
});

describe('a gate with a record', () => {
  const withNotes = (notes: Record<string, string[]>, periods: string[], more?: string) =>
    bookFrom({ 'CHANGELOG.md': changelog(notes), 'gate.md': gateFile('SlowCooling', periods, more) });

  it('has its whole timeline, though no note names it', () => {
    const periods = ['alpha 1.1-1.1 off', 'beta 1.2-1.2 off', 'beta 1.3-1.8 on', 'stable 1.9-1.9 on locked'];
    const book = withNotes({ 'v1.1.0': ['First #1'] }, periods, 'removed: true');
    expect(told(gatesOf(book)[0]!.steps)).toEqual([
      'alpha 1.1 off',
      'beta 1.2 off',
      'beta 1.3 on',
      'ga 1.9 on locked',
      'removed 1.10',
    ]);
    expect(gateChanges(book, '1.1', '1.4').map(({ before, after }) => told([before!, after]))).toEqual([
      ['alpha 1.1 off', 'beta 1.3 on'],
    ]);
    expect(gateChanges(book, '1.3', '1.8')).toEqual([]);
  });

  it('goes on by its notes where the record ends', () => {
    const notes = {
      'v1.5.0': ['Removed the SlowCooling feature gate. #3'],
      'v1.4.0': ['Promoted the SlowCooling feature gate to GA, locked to enabled. #2'],
      'v1.3.0': ['Enabled the SlowCooling feature gate by default. #1'],
    };
    expect(told(gatesOf(withNotes(notes, ['beta 1.2 off']))[0]!.steps)).toEqual([
      'beta 1.2 off',
      'beta 1.3 on (note)',
      'ga 1.4 on locked (note)',
      'removed 1.5 (note)',
    ]);
  });

  it('keeps a note that disagrees beside it', () => {
    const [gate] = gatesOf(
      withNotes(
        { 'v1.4.0': ['Removed the SlowCooling feature gate. #3'] },
        ['stable 1.2-1.4 on'],
        'removed: true',
      ),
    );
    expect(told(gate!.steps)).toEqual(['ga 1.2 on', 'removed 1.5']);
    expect(gate!.disputes).toMatchObject([{ stage: 'removed', line: '1.4', recorded: '1.5' }]);
  });

  it('answers to its former name', () => {
    const book = withNotes(
      { 'v1.1.0': ['Fixed GentleCooling. #1'] },
      ['alpha 1.1'],
      'former_titles: [GentleCooling]',
    );
    expect(gateNamed(book, 'GentleCooling')).toMatchObject({ name: 'SlowCooling', notes: [{}] });
  });

  it("is not kubeadm's gate of the same name", () => {
    const book = withNotes({ 'v1.4.0': ['kubeadm: removed the SlowCooling feature gate. #3'] }, [
      'beta 1.2 on',
    ]);
    expect(gatesOf(book).map(({ tool, steps }) => [tool, ...told(steps)])).toEqual([
      [null, 'beta 1.2 on'],
      ['kubeadm', 'removed 1.4 (note)'],
    ]);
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
      ?.steps.map(({ stage }) => stage),
  ).toEqual(stages);
});
