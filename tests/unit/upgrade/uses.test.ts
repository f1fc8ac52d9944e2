import { expect, test } from 'vitest';
import { upgradeReport, type UpgradeOptions } from '../../../src/cli/upgrade';
import { recordsOf } from '../../../src/core/records/book-records';
import { bookOf, written } from './fixture';

const source = { file: 'record', line: 1 };
const notes = bookOf(
  {
    'v1.1.0': [
      written('1', 'The `--old-a` flag is deprecated.'),
      written('2', 'Removed the `--long-gone` flag.'),
      written('3', '`--due-now` will be removed in 1.2.'),
      written('4', 'The `--kept-on` flag is deprecated.'),
      written('5', 'The `urns.example.com/v1beta1` API is no longer served.'),
    ],
    'v1.2.0': [
      written('10', 'Kubelet: removed the `--a-b` and `--port` flags.'),
      written('11', 'Kube-scheduler: removed the `heat_seconds` metric. Use `heat_sli_seconds` instead.'),
      written('12', 'Added the `scheduler_pots_total` metric.'),
      written('13', 'The `pots.example.com/v1beta1` API version of `TeaPot` is no longer served.'),
      written('14', 'Removed the `FastFire` feature gate.'),
      written('15', 'Kubeadm: removed the `OwnWay` feature gate.'),
      written('16', 'The `metadata.glazeName` field was removed.'),
      written('17', 'The `--later-on` flag is deprecated and will be removed in v1.3.'),
      written('18', 'Removed the `--grace-time` flag from `kubectl drain`.'),
      written('19', 'Removed the `clay-disk` volume plugin.'),
      written('20', 'Renamed the metric `kiln_a_total` to `kiln_b_total`.'),
      written('21', 'Removed the `kiln_cracks_total` metric.'),
      written('22', 'The metric `kiln_cracks_total` is not removed, but is marked deprecated.'),
      written('23', 'Un-deprecated the `--kept-on` flag.'),
      written('24', 'Removed the `--back-soon` flag.'),
      written('25', 'Dropped support for `urns.example.com/v1beta1` in kubectl.'),
      written('26', 'Removed the `quick-cool` flag.'),
      written('27', 'Removed the `slow_cool` function.'),
    ],
    'v1.3.0': [
      written('29', 'Added back the `--back-soon` flag.'),
      written('30', 'Removed the `--later-on` flag.'),
      written('31', 'Removed the `kiln_a_total` metric.'),
    ],
  },
  { title: 'Kiln' },
);
const book = {
  ...notes,
  records: {
    ...recordsOf(notes),
    gates: ['FastFire', 'Unsung'].map((name) => ({
      ...{ name, formerNames: [], html: '', text: '', removed: true, source },
      periods: [{ stage: 'ga' as const, from: '1.0', to: '1.1', default: true, locked: true }],
    })),
  },
};

const report = (text: string, options: UpgradeOptions = {}) =>
  upgradeReport({ book }, { from: '1.1.0', to: '1.2.0' }, options, [{ name: 'given', read: () => text }]);
const json = async (text: string) => JSON.parse((await report(text, { json: true })).text);

test.each([
  ['kubelet --a-b=1', ['removed --a-b']],
  ['ARGS=--a-b', ['removed --a-b']],
  ['kube-proxy --a-b', []],
  ['nginx --port 80', []],
  ['ARGS=--port', ['mentioned --port']],
  ['kubectl -n x drain node --grace-time=1', ['removed --grace-time']],
  ['kubectl delete --grace-time=1', []],
  ['rate(scheduler_heat_seconds_bucket[5m])', ['removed scheduler_heat_seconds']],
  ['oven_heat_seconds_count + scheduler_heat_sli_seconds', ['mentioned scheduler_heat_sli_seconds']],
  ['kiln_a_total', ['deprecated kiln_a_total']],
  ['apiVersion: pots.example.com/v1beta1\nkind: TeaPot', ['removed pots.example.com/v1beta1']],
  ['apiVersion: pots.example.com/v1beta1\nkind: Vase', []],
  ['apiVersion: other.example.com/v1beta1\nkind: TeaPot', []],
  ['kubelet --feature-gates=FastFire=true,OwnWay=true,Unsung=false', ['removed FastFire', 'removed Unsung']],
  ['cert-bot --feature-gates=FastFire=true', []],
  ['apiVersion: k/v1\nkind: ClusterConfiguration\nfeatureGates: {OwnWay: true}', ['removed OwnWay']],
  ['metadata:\n  glazeName: x', ['removed metadata.glazeName']],
  ['spec:\n  glazeName: x', []],
  ['volumes:\n- clayDisk: {}', ['removed clayDisk']],
  ['# kubelet --a-b', []],
  ['kiln_cracks_total', ['deprecated kiln_cracks_total']],
  ['ARGS=--kept-on', ['changed --kept-on']],
  ['ARGS=--back-soon', ['removed --back-soon']],
  ['apiVersion: urns.example.com/v1beta1\nkind: Urn', []],
  ['ARGS=--enable-feature=quick-cool', ['removed --quick-cool']],
  ['expr: slow_cool(up[5m])', ['removed slow_cool']],
])('%j gives %j', async (text, expected) => {
  const { affects } = await json(text);
  expect(affects.map(({ effect, name }: Record<string, string>) => `${effect} ${name}`)).toEqual(expected);
});

test('what breaks comes first, then what goes next and what is deprecated already', async () => {
  const { affects, alreadyRemoved } = await json('A=--old-a\nB=--later-on\nC=--long-gone\nD=--a-b');
  expect(affects).toMatchObject([
    {
      name: '--a-b',
      type: 'flag',
      file: 'given',
      line: 4,
      effect: 'removed',
      release: 'v1.2.0',
      prs: ['10'],
    },
    { name: '--later-on', effect: 'deprecated', when: 'upgrade', removedIn: 'v1.3.0' },
    { name: '--old-a', effect: 'deprecated', when: 'before', release: 'v1.1.0' },
  ]);
  expect(alreadyRemoved).toMatchObject([{ name: '--long-gone', release: 'v1.1.0' }]);
});

test('a finding opens the plan with its place, release, remedy and note', async () => {
  const { text } = await report('scheduler_heat_seconds_sum');
  expect(text.match(/^## .*/m)?.[0]).toBe('## What breaks for you (1)');
  expect(text).toMatch(
    /`scheduler_heat_seconds` \(metric\) at `given:1`\. Removed in v1\.2\.0\. Use heat.*\n {2}- Kube-scheduler: removed .*#11/,
  );
});

test('a removal that was due is told apart from one that a note confirms', async () => {
  expect((await report('A=--due-now')).text).toMatch(/### Due to go by the target.*\n\n- `--due-now`/);
});

test('a removal that a later note takes back is not among the removals', async () => {
  const removedBy = async (to: string) =>
    JSON.parse((await upgradeReport({ book }, { from: '1.1.0', to }, { json: true })).text).removed.map(
      ({ name }: { name: string }) => name,
    );
  expect(await removedBy('1.2.0')).toContain('--back-soon');
  expect(await removedBy('1.2.0')).not.toContain('kiln_cracks_total');
  expect(await removedBy('1.3.0')).not.toContain('--back-soon');
});

test('nothing found is not called safe', async () => {
  expect((await report('kubelet --fine')).text).toMatch(
    /saw 0 API versions, 1 flag, .*does not make the upgrade safe/,
  );
});

test.each([{}, { json: true }, { short: true }])('no value is shown with %j', async (options) => {
  const { text } = await report(
    'hunter1 --a-b=hunter2\nkubelet hunter3 --a-b hunter4 --feature-gates=FastFire=hunter5',
    options,
  );
  expect(text).toContain('--a-b');
  expect(text).not.toContain('hunter');
});

test('a file that cannot be opened is named, and the rest are read', async () => {
  const refuse = () => {
    throw Object.assign(new Error(), { code: 'EACCES' });
  };
  const files = [
    { name: 'locked', read: refuse },
    { name: 'open', read: () => 'kubelet --a-b' },
  ];
  const { problems, failures } = await upgradeReport(
    { book },
    { from: '1.1', to: '1.2' },
    { failOn: ['removed'] },
    files,
  );
  expect(problems).toEqual([{ file: 'locked', line: 1, message: 'It could not be opened (EACCES).' }]);
  expect(failures).toEqual(['1 removed name']);
});

test('with files, a pipeline fails only for what they use', async () => {
  expect((await report('kubelet --fine', { failOn: ['removed', 'deprecated'] })).failures).toEqual([]);
  const { failures } = await upgradeReport(
    { book },
    { from: '1.1', to: '1.2' },
    { failOn: ['deprecated', 'lost'] },
  );
  expect(failures).toEqual(['2 deprecated names']);
});

test('a record adds the removals that no note tells of, and repeats none', async () => {
  const gates = (await json('')).removed.filter(({ type }: { type: string }) => type === 'gate');
  expect(gates).toMatchObject([
    { name: 'FastFire', prs: ['14'] },
    { name: 'OwnWay' },
    { name: 'Unsung', prs: [], record: expect.any(String) },
  ]);
});
