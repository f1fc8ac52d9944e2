// What matters most in a release or a digest, for the few lines that it opens with.
import { groupBy, memoize, unique } from '../../core/collections';
import type { Appearance } from '../../core/derive/changes';
import type { NameEvent } from '../../core/derive/effects/event';
import { removalsIn } from '../../core/derive/effects/releases';
import { gatesOf, type GateStep } from '../../core/derive/gates/histories';
import { cvesAffecting, type OpenCve } from '../../core/derive/security/by-release';
import { claimsFix } from '../../core/derive/security/claims';
import type { KnownRegressions } from '../../core/derive/upgrade/known-regressions';
import { regressionsOf } from '../../core/derive/upgrade/regressions';
import type { Book, Entry, Release } from '../../core/model';

export interface Graduation {
  gate: string;
  step: GateStep;
}

export interface Glance {
  actions: Appearance[];
  security: Appearance[];
  fixedCves: string[];
  removals: NameEvent[];
  graduations: Graduation[];
  /** The rest is of one release. */
  openCves?: OpenCve[];
  regressions?: KnownRegressions & { version: string };
  /** The rest is of a digest: authors, those with most changes first. */
  contributors?: { name: string; changes: number }[];
}

export const isSecurityNote = ({ advisory, kinds, cves }: Entry): boolean =>
  advisory !== null || kinds.includes('security') || cves.length > 0;

/** A step that only changes a default leaves a gate in its stage, and one known "by" a line may be older. */
const graduationsByLine = memoize((book: Book) =>
  groupBy(
    gatesOf(book).flatMap(({ name: gate, steps }) =>
      steps
        .filter(({ stage, by }, index) => !by && stage !== steps[index - 1]?.stage)
        .filter(({ stage }) => stage === 'alpha' || stage === 'beta' || stage === 'ga')
        .map((step): Graduation => ({ gate, step })),
    ),
    ({ step }) => step.line,
  ),
);

const removalsByRelease = memoize((book: Book) => memoize((release: Release) => removalsIn(book, release)));

function alertsIn(notes: Appearance[]): Pick<Glance, 'actions' | 'security' | 'fixedCves'> {
  const security = notes.filter(({ entry }) => isSecurityNote(entry));
  const fixed = security.flatMap(({ entry }) =>
    entry.cves.filter((cve) => entry.advisory !== null || claimsFix(entry, cve)),
  );
  return { actions: notes.filter(({ entry }) => entry.actionRequired), security, fixedCves: unique(fixed) };
}

export function releaseGlance(book: Book, release: Release): Glance {
  const { version, line, entries } = release;
  return {
    ...alertsIn(entries.map((entry) => ({ release, entry }))),
    removals: removalsByRelease(book)(release),
    graduations: (graduationsByLine(book).get(line ?? '') ?? []).filter(
      ({ step }) => step.version === version || step.note?.release === release,
    ),
    openCves: cvesAffecting(book, version),
    regressions: line === null ? undefined : { ...regressionsOf(book, version), version },
  };
}

/** Of some of a line's changes. What only a record tells of belongs to no note, and is left out. */
export function digestGlance(book: Book, line: string, notes: Appearance[]): Glance {
  const changes = new Set<string | undefined>(notes.map(({ entry }) => entry.change));
  const releaseOf = new Map(notes.map(({ release, entry }) => [entry.change, release.version]));
  return {
    ...alertsIn(notes),
    removals: unique(notes.map(({ release }) => release))
      .flatMap(removalsByRelease(book))
      .filter(({ change = '', release }) => releaseOf.get(change) === release),
    graduations: (graduationsByLine(book).get(line) ?? []).filter(({ step }) =>
      changes.has(step.note?.entry.change),
    ),
    contributors: [...groupBy(notes, ({ entry }) => entry.authors)]
      .map(([name, { length }]) => ({ name, changes: length }))
      .sort((a, b) => b.changes - a.changes),
  };
}
