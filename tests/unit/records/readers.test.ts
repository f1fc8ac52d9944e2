import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { apiRemovalsOf } from '../../../src/core/derive/api-removals';
import { parseFile } from '../../../src/core/parse/parse-file';
import { bookFrom, changelog, gateFile, osvFile } from './support';

const messages = (name: string, text: string) =>
  parseFile(name, text).diagnostics.map(({ line, level, message }) => `${line} ${level}: ${message}`);

const GATE = gateFile('SlowCooling', ['alpha 1.9-1.9 off', 'stable 1.10.0-1.30 on locked'], 'removed: true');

const REMOVALS = `deprecated-versions:
  - version: kiln/v1beta1
    kind: Firing
    deprecated-in: v1.1.0
    removed-in: v1.2.0
    replacement-api: kiln/v1
    component: kiln
  - version: kiln/v1alpha1
    kind: ""
    removed-in: "1.30"
    component: kiln
  - version: mesh/v1
    kind: Route
    removed-in: v1.2.0
    component: mesh
`;

const PROPOSAL = `title: Slow cooling
kep-number: 12
owning-sig: sig-firing
status: Implemented (alpha)
milestone:
  alpha: 1.10
  beta: "v1.20"
  stable: TBD
feature-gates:
  - name: SlowCooling
  - name: n/a
`;

describe('a feature gate', () => {
  it('gives its periods, with 1.10 and 1.30 whole', () => {
    expect(parseFile('gates/any.md', GATE).records?.gates).toMatchObject([
      {
        name: 'SlowCooling',
        text: 'What it does.',
        removed: true,
        periods: [
          { stage: 'alpha', from: '1.9', to: '1.9', default: false, locked: false },
          { stage: 'ga', from: '1.10', to: '1.30', default: true, locked: true },
        ],
      },
    ]);
  });

  it('is the same as Windows saves it', () => {
    expect(parseFile('a.md', `\ufeff${GATE.replaceAll('\n', '\r\n')}`)).toEqual(parseFile('a.md', GATE));
  });

  it("shows a shortcode's words, and no script", () => {
    const text = `${GATE}For {{< tip text="big kilns" term_id="kiln" >}}. <script>alert(1)</script>`;
    const [gate] = parseFile('a.md', text).records!.gates!;
    expect(gate!.text).toContain('For big kilns.');
    expect(gate!.html).not.toContain('<script');
  });

  it('is left out with a warning that names the field', () => {
    expect(messages('a.md', GATE.replace('alpha', 'gamma'))).toEqual([
      '4 warning: this record is left out, because its "stage" is missing or wrong. Mend it.',
    ]);
    expect(messages('a.md', GATE.replace('SlowCooling', '../up'))[0]).toContain('"title"');
    expect(messages('a.md', GATE.replace('"1.9"', '"1.9'))[0]).toContain('not valid YAML');
  });

  it('is not a changelog whose front matter has other stages', () => {
    expect(parseFile('a.md', '---\nstages: [draft]\n---\n## 1.0.0\n\n- First\n').format).toBe('changelog');
  });
});

describe('API removals', () => {
  it("are the project's own rows, and a plan until their release is out", () => {
    const book = bookFrom({ 'CHANGELOG.md': changelog({ 'v1.2.0': ['New #1'] }), 'v.yaml': REMOVALS });
    expect(apiRemovalsOf(book)).toMatchObject([
      {
        apiVersion: 'kiln/v1beta1',
        kind: 'Firing',
        replacement: 'kiln/v1',
        planned: false,
        source: { line: 2 },
      },
      { apiVersion: 'kiln/v1alpha1', kind: null, removedIn: 'v1.30.0', planned: true, source: { line: 8 } },
    ]);
  });

  it("are a plan past a long record's latest deprecation", () => {
    const row = (kind: string, removedIn: string) =>
      `  - { version: kiln/v1beta1, kind: ${kind}, deprecated-in: v1.1.0, removed-in: ${removedIn}, component: kiln }\n`;
    const rows = Array.from({ length: 20 }, (_, index) => row(`Pot${index}`, index ? 'v1.1.0' : 'v1.2.0'));
    const book = bookFrom({
      'CHANGELOG.md': changelog({ 'v1.2.0': ['New #1'] }),
      'v.yaml': `deprecated-versions:\n${rows.join('')}`,
    });
    expect(apiRemovalsOf(book).filter(({ planned }) => planned)).toMatchObject([{ kind: 'Pot0' }]);
  });

  it('lose only the row that is wrong', () => {
    const { records, diagnostics } = parseFile('v.yml', REMOVALS.replace('"1.30"', 'soon'));
    expect(records?.apiRemovals).toHaveLength(2);
    expect(diagnostics).toMatchObject([{ line: 8, message: expect.stringContaining('"removed-in"') }]);
  });
});

describe('a vulnerability', () => {
  const read = (events: string, more = {}) =>
    parseFile('v.json', osvFile('CVE-2030-1111', { kiln: events }, more)).records!.vulnerabilities![0]!;

  it.each([
    [
      'i1.2.0 f1.2.3 i0 f1.1.9',
      [
        { to: 'v1.1.9', beforeTo: true },
        { from: 'v1.2.0', to: 'v1.2.3', beforeTo: true },
      ],
    ],
    ['iv1.2.0', [{ from: 'v1.2.0' }]],
    ['i1.2 l1.2.4', [{ from: 'v1.2.0', to: 'v1.2.4' }]],
    [
      'i0 f1.1.9 i0 f1.2.3',
      [
        { to: 'v1.1.9', beforeTo: true },
        { from: 'v1.2.0', to: 'v1.2.3', beforeTo: true },
      ],
    ],
  ])('reads the events %s', (events, spans) => {
    expect(read(events).packages[0]!.affected).toEqual(spans);
  });

  it('goes by its CVE, and is rated by its vector or else in words', () => {
    const severity = [{ type: 'CVSS_V3', score: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H' }];
    expect(read('i0', { id: 'GHSA-aaaa-bbbb-cccc', aliases: ['CVE-2030-2222'], severity })).toMatchObject({
      id: 'CVE-2030-2222',
      score: 9.8,
      severity: 'Critical',
    });
    const inWords = {
      severity: [{ score: 'constructor' }, { score: 'CVSS:4.0/AV:N' }],
      database_specific: { severity: 'MODERATE' },
    };
    expect(read('i0', inWords)).toMatchObject({ score: null, severity: 'Medium' });
  });

  it('comes in a list too, less those that were withdrawn', () => {
    const [one, gone] = [{}, { withdrawn: '2030-02-01T00:00:00Z' }].map((more) =>
      osvFile('GO-2030-1', { kiln: 'i0' }, more),
    );
    expect(parseFile('v.json', `{"vulns": [${one}, ${gone}]}`).records?.vulnerabilities).toHaveLength(1);
  });

  it('keeps only web links', () => {
    const references = [{ url: 'javascript:alert(1)' }, { url: 'https://example.com/a' }];
    expect(read('i0', { references }).links).toEqual(['https://example.com/a']);
  });
});

describe('a proposal', () => {
  it('gives what is usable of its plans', () => {
    expect(parseFile('kep.yaml', PROPOSAL).records?.proposals).toMatchObject([
      {
        number: '12',
        sig: 'firing',
        status: 'implemented',
        gates: ['SlowCooling'],
        milestones: [
          { stage: 'alpha', line: '1.10' },
          { stage: 'beta', line: '1.20' },
        ],
      },
    ]);
  });

  it("takes its folder's number, and a template has none", () => {
    expect(parseFile('keps/0034-cooling/kep.yaml', PROPOSAL).records?.proposals?.[0]?.number).toBe('34');
    expect(messages('kep.yaml', PROPOSAL.replace('12', 'NNNN'))[0]).toContain('skipped');
  });
});

describe('cherry-picks', () => {
  it('may have comments and trailing commas, and a cut-off file is only a warning', () => {
    const text = '// By hand\n{"cherryPicks": {"v1.2.1": {"20": ["10"],},}}';
    expect(parseFile('picks.json', text).records?.cherryPicks).toHaveLength(1);
    for (const broken of [text.slice(0, -3), `{"cherryPicks": ${'['.repeat(100_000)}`])
      expect(messages('picks.json', broken)).toEqual([expect.stringMatching(/warning: .* not valid JSON/)]);
  });

  it('are read by release, and a wrong release costs only itself', () => {
    const text =
      '{"cherryPicks": {\n"1.2.1": {"20": ["10", 11]},\n"next": {"21": ["12"]},\n"v1.2.2": {"22": "x"}}}';
    const { records, diagnostics } = parseFile('picks.json', text);
    expect(records?.cherryPicks).toMatchObject([{ release: 'v1.2.1', pr: '20', originals: ['10', '11'] }]);
    expect(diagnostics.map(({ line }) => line)).toEqual([3, 4]);
  });
});

it('never throws on a record that is cut or has a piece replaced', () => {
  const files = fc.constantFrom(
    ['a.md', GATE],
    ['v.yaml', REMOVALS],
    ['kep.yaml', PROPOSAL],
    ['v.json', osvFile('CVE-2030-1111', { kiln: 'i0 f1.2.3 i1.3.0-rc.1 l1.3.0' })],
  );
  const piece = fc.oneof(fc.string({ maxLength: 4 }), fc.constantFrom('*a', '&a ', '\n', '[', 'null', '-x.'));
  fc.assert(
    fc.property(files, fc.nat(), fc.nat(8), piece, ([name, text], at, length, put) => {
      const start = at % text.length;
      const parsed = parseFile(name, text.slice(0, start) + put + text.slice(start + length));
      expect(JSON.parse(JSON.stringify(parsed.records ?? {}))).toEqual(parsed.records ?? {});
    }),
    { seed: 14, numRuns: 400 },
  );
});
