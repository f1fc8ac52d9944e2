import cvss from 'ae-cvss-calculator';
import { z } from 'zod';
import { groupBy, unique } from '../collections';
import { cvesIn, isCveId } from '../cve';
import { webAddress } from '../parse/markdown/links';
import { tidy } from '../parse/tidy';
import { compareReleases, lineOf } from '../version';
import type { AffectedPackage, VersionSpan, VulnerabilityRecord } from './model';
import { checked, isJson, readJsonValue, toRelease, type RecordContext, type RecordReader } from './reader';

const list = <T>(item: z.ZodType<T>): z.ZodType<T[]> =>
  z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);

const severities = list(z.object({ score: z.string().max(300) }));
const range = z.object({ type: z.string(), events: z.array(z.record(z.string(), z.string())) });
const affected = z.object({
  package: z.object({ name: z.string().max(300) }).nullish(),
  severity: severities,
  ranges: list(range),
  versions: list(z.string()),
});
const vulnerability = z.object({
  id: z.string().regex(/^[A-Za-z][\w.:-]{2,80}$/),
  aliases: list(z.string()),
  published: z.string().nullish(),
  withdrawn: z.string().nullish(),
  summary: z.string().nullish(),
  details: z.string().nullish(),
  severity: severities,
  affected: list(affected),
  references: list(z.object({ url: z.string() })),
  database_specific: z.object({ severity: z.string().nullish() }).nullish().catch(null),
});

type Affected = z.infer<typeof affected>;

/** At one version, a fix closes a span before the next opens, and "last affected" after. */
const EVENT_ORDER = ['fixed', 'introduced', 'last_affected'];
const FIRST = 'v0';

const releaseOf = (written: string): string | null => (written === '0' ? FIRST : toRelease(written));

/** OSV's events need not be in order, and a span need not close. */
function spansOf({ events }: z.infer<typeof range>): VersionSpan[] {
  const sorted = events
    .flatMap((event) => Object.entries(event))
    .flatMap(([type, written]) => {
      const version = EVENT_ORDER.includes(type) && releaseOf(written);
      return version ? { type, version } : [];
    })
    .sort(
      (a, b) =>
        compareReleases(a.version, b.version) || EVENT_ORDER.indexOf(a.type) - EVENT_ORDER.indexOf(b.type),
    );
  const spans: VersionSpan[] = [];
  let open: VersionSpan | undefined;
  for (const { type, version } of sorted) {
    if (type === 'introduced') {
      if (!open) spans.push((open = version === FIRST ? {} : { from: version }));
      continue;
    }
    // A second fix with no start of its own is that of a later branch.
    if (!open) spans.push((open = { from: `v${lineOf(version)}.0` }));
    Object.assign(open, { to: version }, type === 'fixed' && { beforeTo: true });
    open = undefined;
  }
  return spans;
}

function packageOf(name: string, parts: Affected[]): AffectedPackage {
  // A range of commits says nothing of releases.
  const spans = parts.flatMap(({ ranges }) => ranges.filter(({ type }) => type !== 'GIT').flatMap(spansOf));
  const listed =
    spans.length > 0
      ? []
      : parts.flatMap(({ versions }) => versions.flatMap((each) => releaseOf(each) ?? []));
  return {
    name,
    affected: [...spans, ...listed.map((version) => ({ from: version, to: version }))],
    fixed: unique(spans.flatMap(({ to, beforeTo }) => (beforeTo && to) || [])).sort(compareReleases),
  };
}

/** The least score of each of CVSS's ratings. */
const RATINGS = [
  [9, 'Critical'],
  [7, 'High'],
  [4, 'Medium'],
  [0.1, 'Low'],
] as const;

/** OSV also allows a word in place of a vector, and an incomplete vector scores 0. */
const scoreOf = (vector: string): number | undefined =>
  (vector.includes('AV:') && cvss.fromVector(vector)?.calculateScores().base) || undefined;

function recordOf(
  given: z.infer<typeof vulnerability>,
  { report, render }: RecordContext,
): VulnerabilityRecord {
  const vectors = [given, ...given.affected].flatMap(({ severity }) => severity);
  const scores = unique(vectors.map(({ score }) => score)).flatMap((vector) => scoreOf(vector) ?? []);
  const score = scores.length > 0 ? Math.max(...scores) : null;
  const stated = given.database_specific?.severity?.toLowerCase().replace('moderate', 'medium');
  const rating = RATINGS.find(([least, name]) =>
    score === null ? name.toLowerCase() === stated : score >= least,
  );
  const cve = [given.id, ...given.aliases].find(isCveId);
  return {
    id: cvesIn(cve ?? '')[0] ?? given.id.replaceAll(':', '-'),
    title: tidy(given.summary ?? '').trim() || null,
    html: render(tidy(given.details ?? '').trim(), 1).html,
    published: /^\d{4}-\d\d-\d\d/.exec(given.published ?? '')?.[0] ?? null,
    severity: rating?.[1] ?? null,
    score,
    packages: [...groupBy(given.affected, (part) => part.package?.name ?? '')].map(([name, parts]) =>
      packageOf(tidy(name), parts),
    ),
    links: unique(given.references.flatMap(({ url }) => webAddress(url) ?? [])),
    source: report.at(1),
  };
}

const anyRecords = z.array(z.looseObject({ id: z.unknown(), modified: z.string() })).min(1);

/** Vulnerabilities in the OSV format: one record, a list of them, or an answer of osv.dev's API. */
export const osvReader: RecordReader = {
  mayBe: (file, text) => isJson(file) && text.includes('"modified"') && /"(?:affected|withdrawn)"/.test(text),
  read(text, context) {
    const value = readJsonValue(text, context.report);
    if (value === undefined) return {};
    const { data } = anyRecords.safeParse([(value as { vulns?: unknown } | null)?.vulns ?? value].flat());
    if (!data) return null;
    const vulnerabilities = data.flatMap((each) => {
      const given = checked(vulnerability, each, 1, context.report);
      if (given?.withdrawn) context.report.skip(1, 1, `${given.id} was withdrawn`);
      return given && !given.withdrawn ? recordOf(given, context) : [];
    });
    return { vulnerabilities };
  },
};
