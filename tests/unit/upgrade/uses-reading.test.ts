import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { readFile } from '../../../src/core/uses/read/file';

/** "flag --a kubelet:3", for the names of the types asked for. */
function read(name: string, text: string, types = ['api', 'flag', 'gate', 'metric']) {
  const [uses, problems] = [new Set<string>(), [] as string[]];
  readFile(name, text, {
    use(type, used, line, { component, kind }) {
      const owner = type === 'api' ? kind : type !== 'metric' && component?.split(' ')[0];
      if (types.includes(type)) uses.add(`${type} ${used}${owner ? ` ${owner}` : ''}:${line}`);
    },
    problem: (line, message) => problems.push(`${line}: ${message}`),
  });
  return { uses: [...uses], problems };
}

test.each([
  [
    'several documents',
    'a.yaml',
    'apiVersion: a/v1\nkind: Pot\n---\nkind: Vase\napiVersion: "b/v2" # c/v3',
    ['api a/v1 Pot:1', 'api b/v2 Vase:5'],
  ],
  [
    'a list in JSON',
    'a.json',
    '{"items": [\n{"apiVersion": "a/v1", "kind": "Pot"},\n{"kind":"Vase","apiVersion":"b/v2"}]}',
    ['api a/v1 Pot:2', 'api b/v2 Vase:3'],
  ],
  ["etcd's environment", 'a.env', 'ETCD_DATA_DIR="/x"\n# ETCD_NAME=a', ['flag --data-dir etcd:1']],
  [
    "etcd's variables in a pod",
    'a.yaml',
    'env:\n- name: ETCD_DATA_DIR\n  value: /x',
    ['flag --data-dir etcd:2'],
  ],
  ['braces in YAML', 'a.yaml', '---\n{\n  apiVersion: "a/v1",\n  kind: Pot,\n}', ['api a/v1 Pot:3']],
  [
    'both branches of a template',
    'a.yaml',
    '{{- if .Capabilities.APIVersions.Has "a/v9" }}\napiVersion: a/v1\n{{- else }}\napiVersion: a/v1beta1\n{{- end }}\nkind: Pot\n{{/*\napiVersion: a/v2\n*/}}',
    ['api a/v1 Pot:2', 'api a/v1beta1 Pot:4'],
  ],
  [
    "a chart's helper",
    '_helpers.tpl',
    '{{- define "v" -}}\n{{- print "a/v1beta1" -}}\n{{- end -}}',
    ['api a/v1beta1:2'],
  ],
  [
    "kubeadm's flags as keys",
    '',
    'apiVersion: k/v1\nkind: ClusterConfiguration\nfeatureGates: {Own: true}\nscheduler:\n  extraArgs:\n    a-b: x\n    feature-gates: "A=true, B=false"',
    [
      'api k/v1 ClusterConfiguration:1',
      'gate Own kubeadm:3',
      'flag --a-b kube-scheduler:6',
      'flag --feature-gates kube-scheduler:7',
      'gate A kube-scheduler:7',
      'gate B kube-scheduler:7',
    ],
  ],
  [
    "kubeadm's flags as a list",
    '',
    'kubeletExtraArgs:\n- name: feature-gates\n  value: A=true',
    ['flag --feature-gates kubelet:2', 'gate A kubelet:3'],
  ],
  [
    "a container's arguments",
    'a.yml',
    'containers:\n- command:\n  - kube-proxy\n  - --feature-gates\n  - A=true\n- image: example.com/web:1\n  args: [--port=80]',
    ['flag --feature-gates kube-proxy:4', 'gate A kube-proxy:4', 'flag --port web:7'],
  ],
  [
    'a file in a ConfigMap',
    'a.yaml',
    'data:\n  config: |\n    kind: KubeletConfiguration\n    apiVersion: k/v1\n    featureGates:\n      A: true\n      # B: true',
    ['api k/v1 KubeletConfiguration:4', 'gate A kubelet:6'],
  ],
  [
    'the same in JSON',
    'a.json',
    '{\n"config": "kind: KubeletConfiguration\\napiVersion: k/v1\\nfeatureGates:\\n  A: true"}',
    ['api k/v1 KubeletConfiguration:2', 'gate A kubelet:2'],
  ],
  [
    'a systemd unit',
    'x.service',
    '[Service]\n; --a-a\nExecStartPre=-/sbin/iptables --wait\nExecStart=/bin/kubelet \\\n# --b-b \\\n  --c-c=1',
    ['flag --wait iptables:3', 'flag --c-c kubelet:6'],
  ],
  [
    'an environment file',
    'env',
    'KUBE_API_ARGS="--a-a=1\n  --b-b"\r\nOTHER=--c-c',
    ['flag --a-a kube-apiserver:1', 'flag --b-b kube-apiserver:2', 'flag --c-c:3'],
  ],
  ["a file that bears a program's name", 'default/kubelet', 'ARGS=--a-a', ['flag --a-a kubelet:1']],
  [
    'flags that k3s hands on',
    'a.sh',
    'k3s server --kubelet-arg=a-a=1 | grep --color',
    ['flag --a-a kubelet:1', 'flag --color grep:1'],
  ],
  [
    'a manifest in a script',
    'a.sh',
    'kubectl apply -f - <<END\napiVersion: a/v1\nkind: Pot\nEND',
    ['api a/v1 Pot:2'],
  ],
  [
    'rules',
    'a.yaml',
    '- record: job:b_total:rate\n  expr: |\n    rate(a_total{pod_name="x"}[5m]) # c_total\n  description: d_total is high',
    ['metric a_total:3'],
  ],
  [
    'a dashboard',
    'a.json',
    '{"title": "b_total", "targets": [\n{"expr": "sum(a_seconds_bucket{x=\\"y\\"})"}]}',
    ['metric a_seconds_bucket:2'],
  ],
  ['bare PromQL', '', 'histogram_quantile(0.9, a_bucket)', ['metric a_bucket:1']],
])('reads %s', (_, name, text, expected) => {
  const { uses, problems } = read(name, text);
  expect([uses.sort(), problems]).toEqual([expected.toSorted(), []]);
});

test.each([
  ['a.bin', 'x\0y', '1: It is not text'],
  ['a.json', '{\n"a": [1,\n', '2: A bracket or quote has no partner'],
  ['a.yaml', 'a: 1\nb: [1, 2\nc: 3', '2: A bracket or quote has no partner'],
  ['a.json', '['.repeat(5000), '1: It is nested more than 200 levels'],
  ['a.yaml', '- '.repeat(5000), '1: It is nested more than 200 levels'],
  ['a.yaml', 'kind: Pot\napiVersion: {{ include "v" . }}', '2: A template chooses this API version'],
])('names the fault in %s: %#', (name, text, problem) => {
  expect(read(name, text).problems).toEqual([expect.stringContaining(problem)]);
});

test('reads on after a slip', () => {
  expect(read('a.yaml', 'b: [1, 2\napiVersion: a/v1').uses).toEqual(['api a/v1:2']);
});

const RUNS = { seed: 20300601, numRuns: 200 };

test('finds the same keys in a value however a library writes it', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom('x', 'a: b', '#1', "it's", '[', 1, null),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom('a', 'bC', 'd.io/e'), tie('value'), { noNullPrototype: true }),
    ),
  }));
  const keysIn = (each: unknown): string[] =>
    typeof each === 'object' && each
      ? Object.entries(each).flatMap(([key, inner]) => [
          ...(Array.isArray(each) ? [] : [key]),
          ...keysIn(inner),
        ])
      : [];
  fc.assert(
    fc.property(value, (inner) => {
      const top = { top: inner };
      const texts = [
        JSON.stringify(top),
        stringify(top),
        stringify(top, { indentSeq: false }),
        stringify(top, { collectionStyle: 'flow' }),
      ];
      for (const text of texts) {
        const found: string[] = [];
        const use = (type: string, name: string) => type === 'field' && found.push(name);
        readFile('a.yaml', text, { use, problem: () => found.push('problem') });
        expect(found).toEqual(keysIn(top));
      }
    }),
    RUNS,
  );
});

test('no text makes a reader throw', () => {
  const marks = fc.constantFrom(
    ...'{}[]"\':,#-|\\\n /*',
    '{{',
    '}}',
    'a',
    '--a',
    '- ',
    '---\n',
    'apiVersion: ',
  );
  fc.assert(
    fc.property(
      fc.constantFrom('', 'a.yaml', 'a.json'),
      fc.string({ unit: marks, maxLength: 40 }),
      (name, text) => {
        expect(() => read(name, text)).not.toThrow();
      },
    ),
    { ...RUNS, numRuns: 1000 },
  );
});
