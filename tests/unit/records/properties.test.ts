import fc from 'fast-check';
import { expect, it } from 'vitest';
import { knownPrsOf, shippingOf } from '../../../src/core/derive/shipping';
import { cvesAffecting } from '../../../src/core/derive/security/by-release';
import { cvesOf } from '../../../src/core/derive/security/cves';
import { exposureOf } from '../../../src/core/derive/security/exposure';
import { historyOf } from '../../../src/core/derive/upgrade/known-releases';
import { groupBy } from '../../../src/core/collections';
import { bookFrom, changelog, osvFile } from './support';

const VERSIONS = ['v1.5.1', 'v1.5.0', 'v1.4.2', 'v1.4.1', 'v1.4.0', 'v1.3.1', 'v1.3.0', 'v1.2.1', 'v1.2.0'];
const SEEDED = { seed: 14, numRuns: 60 };

const version = fc.constantFrom(...VERSIONS);
const pr = fc.integer({ min: 5000, max: 5012 }).map(String);
const text = fc.oneof(
  fc.constantFrom('Fixed a panic in the glaze mixer', 'Added a timer to the kiln door', 'NONE'),
  pr.map((other) => `Reverts #${other}.`),
);
const notes = fc.array(fc.record({ version, pr, text }), { maxLength: 12 });

const changelogOf = (all: { version: string; pr: string; text: string }[]) =>
  changelog(
    Object.fromEntries(
      VERSIONS.map((own) => [
        own,
        [
          'Routine work',
          ...all.filter((note) => note.version === own).map((note) => `${note.text} #${note.pr}`),
        ],
      ]),
    ),
  );

it("every cherry-pick on record is among its original's releases, whatever the notes say", () => {
  const picks = fc.uniqueArray(
    fc.record({ version, pr, originals: fc.array(pr, { minLength: 1, maxLength: 3 }) }),
    { selector: (pick) => pick.pr },
  );
  fc.assert(
    fc.property(notes, picks, (told, picked) => {
      const byRelease = [...groupBy(picked, (pick) => pick.version)].map(([release, own]) => [
        release,
        Object.fromEntries(own.map((pick) => [pick.pr, pick.originals])),
      ]);
      const book = bookFrom({
        'CHANGELOG.md': changelogOf(told),
        'picks.json': JSON.stringify({ cherryPicks: Object.fromEntries(byRelease) }),
      });
      for (const known of knownPrsOf(book)) expect(shippingOf(book, known)).toBeDefined();
      for (const pick of picked)
        for (const original of pick.originals)
          expect(
            shippingOf(book, original)!
              .lines.flat()
              .map((shipment) => shipment.version),
          ).toContain(pick.version);
    }),
    SEEDED,
  );
});

it('a release is affected exactly when it lies in a span of the record, however the events are ordered', () => {
  const bounds = fc.shuffledSubarray(VERSIONS, { minLength: 1 });
  fc.assert(
    fc.property(bounds, (shuffled) => {
      // From the oldest on, the bounds open and close a span in turn.
      const opens = (bound: string) => shuffled.filter((other) => other < bound).length % 2 === 0;
      const events = shuffled.map((bound) => `${opens(bound) ? 'i' : 'f'}${bound.slice(1)}`).join(' ');
      const book = bookFrom({
        'CHANGELOG.md': changelogOf([]),
        'osv.json': osvFile('CVE-2030-1111', { kiln: events }),
      });
      const history = historyOf(book);
      for (const release of VERSIONS) {
        const isInside = shuffled.filter((bound) => bound <= release).length % 2 === 1;
        expect(
          exposureOf(history, cvesOf(book)[0]!.facts, history.find(release)!).status === 'affected',
        ).toBe(isInside);
        expect(cvesAffecting(book, release)).toHaveLength(Number(isInside));
      }
    }),
    SEEDED,
  );
});
