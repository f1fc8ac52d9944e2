import fc from 'fast-check';
import { expect, test } from 'vitest';
import { kindsOf } from '../../../src/core/derive/effects/kinds';
import { effectsOf, readEffects } from '../../../src/core/derive/effects/note-effects';
import type { Entry } from '../../../src/core/model';
import { written } from './fixture';

/** "removed flag --a > --b", for all but mere mentions. */
const told = (markdown: string, more: Partial<Entry> = {}) =>
  effectsOf(written('1', markdown, more)).map(
    ({ effect, type, name, replacement, ofDefault }) =>
      `${ofDefault ? 'default' : effect} ${type} ${name}${replacement ? ` > ${replacement}` : ''}`,
  );

const SAID: [string, string[]][] = [
  ['Removed the deprecated `--glaze` flag.', ['removed flag --glaze']],
  [
    'The --glaze and --fire-fast flags, deprecated since 1.2, have been removed.',
    ['removed flag --glaze', 'removed flag --fire-fast'],
  ],
  ['The `glaze-mode` flag was removed.', ['removed flag --glaze-mode']],
  ['The `--pot`/`-p` flag for `kilnctl fire` has been removed.', ['removed flag --pot']],
  ['Tidied the output to match, and removed `--short` entirely.', ['removed flag --short']],
  ['`--glaze` was removed in favour of `--coat`.', ['removed flag --glaze > --coat']],
  ['Dropped `--glaze`. Use `--coat` instead.', ['removed flag --glaze > --coat']],
  [
    'Renamed `--a-x` and `--b-x` to `--a-y` and `--b-y`.',
    ['renamed flag --a-x > --a-y', 'renamed flag --b-x > --b-y'],
  ],
  ['`--glaze` will be removed in 2.4.', ['deprecated flag --glaze']],
  [
    'Deprecated `kiln_heat_count` and replaced it with `kiln_heat_total`.',
    ['deprecated metric kiln_heat_count > kiln_heat_total'],
  ],
  [
    'Renamed metric `kiln_pots` to `kiln_pots_total`. The `kiln_pots` metric is deprecated.',
    ['deprecated metric kiln_pots > kiln_pots_total'],
  ],
  [
    'The `FastFire` feature gate that went GA in 1.2 and was always on has been removed.',
    ['removed gate FastFire'],
  ],
  [
    'The `FastFire` feature gate is locked. The feature gate will be removed later.',
    ['deprecated gate FastFire'],
  ],
  ['The `FastFire` feature gate is now enabled by default.', ['default gate FastFire']],
  ['`--heat` now defaults to 900.', ['default flag --heat']],
  ['The `spec.glazeType` field is no longer supported.', ['removed field spec.glazeType']],
  ['The `kiln.example.com/hot` annotation has been removed.', ['removed field kiln.example.com/hot']],
  [
    'The `pots.example.com/v1beta1` API is no longer served. Migrate to `pots.example.com/v1`.',
    ['removed api pots.example.com/v1beta1 > pots.example.com/v1'],
  ],
  [
    '`pots.example.com/v1beta1` will no longer be served in v2.9.',
    ['deprecated api pots.example.com/v1beta1'],
  ],
  [
    'Removed the following metrics:\n- kiln_a_total replaced by kiln_b_total\n- kiln_c',
    ['removed metric kiln_a_total > kiln_b_total', 'removed metric kiln_c'],
  ],
  [
    'These flags are no longer accepted (only `--heat` is kept): `--a-b`, `--c-d`.',
    ['removed flag --a-b', 'removed flag --c-d'],
  ],
  [
    'Tidied metrics.\n- The following metrics are deprecated:\n- `kiln_a`\n- The following metrics are added:\n- `kiln_b`',
    ['deprecated metric kiln_a'],
  ],
  [
    'Move firing to GA and rename metric kiln_a_total to kiln_b_total',
    ['renamed metric kiln_a_total > kiln_b_total'],
  ],
  [
    'The a-b, c-d and e-f flags were removed.',
    ['removed flag --a-b', 'removed flag --c-d', 'removed flag --e-f'],
  ],
  [
    'KilnConfiguration.MaxHeat has been renamed .PeakHeat',
    ['renamed field KilnConfiguration.MaxHeat > .PeakHeat'],
  ],
  [
    'The ClayFS volume plugin (`kubernetes.io/clay`) was removed.',
    ['removed code ClayFS', 'removed code kubernetes.io/clay'],
  ],
  ['remove deprecated mixGlazePlugin', ['removed field mixGlazePlugin']],
  [
    'Remove the `web.peep-hole` and `fire.timeout` flags.',
    ['removed flag --web.peep-hole', 'removed flag --fire.timeout'],
  ],
  ['`slow_cool` is now called `anneal_slowly`.', ['renamed field slow_cool > anneal_slowly']],
  ['`--glaze` is deprecated. Pots now unconditionally use `salt`.', ['deprecated flag --glaze']],
  [
    'Tidied metrics.\n- The following metrics are deprecated:\n- `kiln_a`\n- Please convert to the following metrics:\n- `kiln_b`',
    ['deprecated metric kiln_a'],
  ],
  [
    'These metrics have been renamed:\nkiln_a --> kiln_b\nkiln_c --> kiln_d',
    ['renamed metric kiln_a > kiln_b', 'renamed metric kiln_c > kiln_d'],
  ],
  [
    'Feature gate FastFire to beta (off for now) The `--slow-fire` flag is deprecated.',
    ['deprecated flag --slow-fire'],
  ],
  ['Removed the deprecated `SlowCool` admission plugin.', ['removed code SlowCool']],
];

test.each(SAID)('%j', (markdown, expected) => expect(told(markdown)).toEqual(expected));

test.each([
  'The `--glaze` flag will not be removed.',
  'The `--glaze` flag should be removed from your scripts.',
  'Removed the `--glaze` flag from the generated manifest.',
  'Removed the `shelf` label from the `kiln_heat_total` metric.',
  'Removed the `--glaze` warning.',
  'Removed `--mode=wood`.',
  'If the `FastFire` feature gate is on, remove the `--glaze` flag.',
  'The `spec.glazeType` field is now dropped during creation unless a gate is on.',
  'Dropped support for the `FastFire` feature on Windows.',
  'The `spec.glazeType` field is removed in v1; v1beta1 keeps it.',
  'Postponed removal of the `--glaze` flag.',
  'Revert "Removed the `--glaze` flag."',
  'Fixed a crash when `--glaze` was removed.',
  'Pots that `--sweep` finds are removed.',
  'The `FastFire` feature gate is now GA and enabled by default.',
  'docs: remove `glazeType` option',
  'deps: remove `left-glaze`',
])('nothing goes in %j', (markdown) => expect(told(markdown, { gates: ['FastFire'] })).toEqual([]));

test('a heading speaks for a note that is only a name', () => {
  expect(told('`kiln_heat`', { topic: 'Removed metrics' })).toEqual(['removed metric kiln_heat']);
  expect(told('`--glaze` flag', { kinds: ['removal'] })).toEqual(['removed flag --glaze']);
});

test.each([
  ['Kubelet: removed `--a-b`.', { components: ['kubelet'] }],
  ["Removed the API server's `--a-b` flag.", { components: ['kube-apiserver'] }],
  ['Removed `--a-b` from `kubectl drain`.', { components: ['kubectl drain'] }],
  ['Removed `kiln --a-b`.', { components: ['kiln'] }],
  ['Removed --a-b from kubectl drain.', { components: ['kubectl drain'] }],
  ['Dropped support for these kubectl run flags:\n- force', { name: '--force', components: ['kubectl run'] }],
  ['`apiserver_pots_gauge` was removed.', { type: 'metric' }],
  ['Windows: removed `--a-b`.', { components: undefined }],
  ['`--a-b` is deprecated and will be removed in v2.7.', { dueIn: '2.7' }],
  [
    'The `pots.example.com/v1beta1` API version of `Vase` and `TeaPot` is no longer served.',
    { kinds: ['Vase', 'TeaPot'] },
  ],
  [
    'Removed the `TeaPot` resource from the `pots.example.com/v1alpha1` API.',
    { name: 'pots.example.com/v1alpha1', kinds: ['TeaPot'] },
  ],
  ['pots.example.com/v1alpha1 now only contains TeaPot.', { effect: 'removed', keptKinds: ['TeaPot'] }],
  ['Removed the v1alpha1 gRPC API.', { type: 'code' }],
])('%j has %j', (markdown, facts) => expect(effectsOf(written('1', markdown))).toMatchObject([facts]));

test('other names are changed or only mentioned', () => {
  const effects = readEffects(
    written('1', 'Removed the `shelf` label from `kiln_heat_total`. See `--help-all`.'),
  );
  expect(effects).toMatchObject([
    { name: 'kiln_heat_total', effect: 'changed' },
    { name: '--help-all', effect: 'mentioned' },
  ]);
});

test('a note that removes a name is of the kind "removal"', () => {
  expect(kindsOf(written('1', 'Removed `--glaze`.', { kinds: ['cleanup'] }))).toEqual(['cleanup', 'removal']);
});

test('the quick test for notes worth reading passes over nothing that goes', () => {
  const pieces = SAID.flatMap(([markdown]) => markdown.split(/(?<=`) | (?=`)/));
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 5 }), (some) => {
      const entry = written('1', some.join(' '));
      const weighty = readEffects(entry).filter(
        ({ effect }) => effect !== 'changed' && effect !== 'mentioned',
      );
      expect(effectsOf(entry)).toEqual(expect.arrayContaining(weighty));
    }),
    { seed: 20300601, numRuns: 500 },
  );
});
