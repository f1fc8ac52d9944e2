import { describe, expect, it } from 'vitest';
import { cvesAffecting } from '../../../src/core/derive/security/by-release';
import { cvesOf } from '../../../src/core/derive/security/cves';
import { exposureOf } from '../../../src/core/derive/security/exposure';
import { fixesOf } from '../../../src/core/derive/security/fixes';
import { historyOf } from '../../../src/core/derive/upgrade/known-releases';
import { changelog, osvFile, readFiles } from './support';

const ID = 'CVE-2030-1111';
const VERSIONS = ['v1.5.0', 'v1.4.2', 'v1.4.1', 'v1.4.0', 'v1.3.1', 'v1.3.0', 'v1.2.0', 'v1.1.0'];

function read(packages: Record<string, string>, notes: Record<string, string[]> = {}, config = {}) {
  const releases = Object.fromEntries(
    VERSIONS.map((version, at) => [version, notes[version] ?? [`Work of its own, ${version} #${at + 1}`]]),
  );
  const { book, diagnostics } = readFiles(
    {
      'CHANGELOG.md': changelog(releases),
      'osv.json': osvFile(ID, packages, { summary: 'Doors open', published: '2030-03-01T00:00:00Z' }),
      'dates.json': '{"endOfLife": {"1.1": "2029-01-01"}}',
    },
    config,
  );
  const history = historyOf(book);
  const exposure = (version: string) => exposureOf(history, cvesOf(book)[0]!.facts, history.find(version)!);
  const affected = () => VERSIONS.filter((version) => cvesAffecting(book, version).length > 0);
  return { book, diagnostics, history, exposure, affected };
}

describe('an OSV record', () => {
  it('gives a CVE that no note names, with the releases that it affects', () => {
    const { book, history, exposure, affected } = read({ 'example.com/kiln': 'i1.3.0 f1.3.1 i1.4.0 f1.4.2' });
    expect(cvesOf(book)[0]!.facts.title).toBe('Doors open');
    expect(fixesOf(history, cvesOf(book)[0]!.facts)).toEqual(['v1.4.2', 'v1.3.1']);
    expect(affected()).toEqual(['v1.4.1', 'v1.4.0', 'v1.3.0']);
    expect(exposure('v1.4.0')).toEqual({ status: 'affected', fixedIn: 'v1.4.2', basis: 'record' });
    expect(['v1.5.0', 'v1.2.0', 'v1.1.0'].map((version) => exposure(version).status)).toEqual([
      'fixed',
      'unaffected',
      'unknown',
    ]);
  });

  it('with a span that never closes affects every later release, until a note fixes it', () => {
    expect(read({ kiln: 'i1.1.0 f1.2.0 i1.4.1' }).affected()).toEqual([
      'v1.5.0',
      'v1.4.2',
      'v1.4.1',
      'v1.1.0',
    ]);
    expect(read({ kiln: 'i1.4.1' }, { 'v1.5.0': [`Fixed ${ID} #30`] }).affected()).toEqual([
      'v1.4.2',
      'v1.4.1',
    ]);
  });

  it('is shown beside a note that names another fix', () => {
    const { exposure } = read({ kiln: 'i1.4.0 f1.4.2' }, { 'v1.4.1': [`Fixed ${ID} #30`] });
    expect(exposure('v1.4.1')).toMatchObject({
      status: 'affected',
      fixedIn: 'v1.4.2',
      dissent: { basis: 'note', fixedIn: 'v1.4.1' },
    });
  });
});

describe("another product's record", () => {
  const other = { 'example.com/kiln-driver': 'i0 f1.4.2' };

  it('gives no CVE, and is accounted for', () => {
    const { book, diagnostics } = read(other);
    expect(cvesOf(book)).toEqual([]);
    expect(diagnostics).toMatchObject([
      { file: 'osv.json', level: 'warning', message: expect.stringContaining('"ownPackages"') },
    ]);
  });

  it('affects no release though a note mentions it', () => {
    const { book, affected } = read(other, { 'v1.3.0': [`See ${ID} #30`] });
    expect(cvesOf(book)[0]!.otherProducts).toEqual(['example.com/kiln-driver']);
    expect(affected()).toEqual([]);
  });

  it("is the project's own if configured, or if its fix is the release that names it", () => {
    expect(read(other, {}, { ownPackages: ['example.com/kiln-driver'] }).affected()).toContain('v1.4.1');
    expect(read(other, { 'v1.4.2': [`See ${ID} #30`] }).affected()).toContain('v1.4.1');
  });
});
