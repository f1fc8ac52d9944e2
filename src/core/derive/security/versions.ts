import { groupBy } from '../../collections';
import type { Advisory } from '../../model';
import type { VersionSpan as Span } from '../../records/model';
import { compareReleases, lineOf } from '../../version';

/** What an advisory says of one component, such as the kubelet. */
export interface Component {
  affected: Span[];
  fixed: string[];
}

/** Stands for a wildcard in an upper bound. */
const ANY = '999999';
const VERSION = /(?<![\w.])v?(\d+)\.(\d+|[x*?])(?:\.(\d+|[x*?]))?(-(?:alpha|beta|rc|pre)(?:\.?\d+)?)?/g;
const WILDCARD = /[x*?]/;

/** One version in a bullet, with the words on either side of it. */
interface Bound {
  low: string;
  high: string;
  vague: boolean;
  before: string;
  after: string;
}

function boundsIn(bullet: string): Bound[] {
  const text = bullet.toLowerCase();
  const matches = [...text.matchAll(VERSION)];
  const endOf = (match?: RegExpExecArray): number => (match ? match.index + match[0].length : 0);
  return matches.map((match, index) => {
    const [, major, minor = '', patch = 'x', prerelease = ''] = match;
    const fill = (value: string): string =>
      `v${major}.${minor.replace(WILDCARD, value)}.${patch.replace(WILDCARD, value)}${prerelease}`;
    return {
      low: fill('0'),
      high: fill(ANY),
      vague: WILDCARD.test(minor + (match[3] ?? '')),
      before: text.slice(endOf(matches[index - 1]), match.index).trim(),
      after: text.slice(endOf(match), matches[index + 1]?.index).trim(),
    };
  });
}

/** The span that a version's own sign or words give it, if they give it any. */
function limitOf({ low, high, before, after }: Bound): Span | undefined {
  if (/(?:<=|=<|≤|up to(?: and including)?)$/.test(before)) return { to: high };
  if (/(?:>=|=>|≥|since)$/.test(before)) return { from: low };
  if (/(?:<|before|prior to|below|(?:older|earlier) than)$/.test(before)) return { to: low, beforeTo: true };
  if (/(?:>|after)$/.test(before)) return { from: high, afterFrom: true };
  if (/^(?:and|or) (?:all )?(?:earlier|older|below|prior)(?! to| than)/.test(after)) return { to: high };
  if (/^(?:\+|(?:and|or) (?:later|newer|above|up)\b)/.test(after)) return { from: low };
  return undefined;
}

function spansIn(bullet: string): Span[] {
  const bounds = boundsIn(bullet);
  if (bounds.length === 0) return /\ball\b.*\b(?:versions|releases)\b/i.test(bullet) ? [{}] : [];
  const spans: Span[] = [];
  for (const bound of bounds) {
    const [last, limit] = [spans.at(-1), limitOf(bound)];
    const closesLast = last?.from && limit?.to && (!last.to || /^[-–—]/.test(bound.before));
    if (last && /^(?:[-–—]+|\.\.+|to|through|thru)$/.test(bound.before)) last.to = bound.high;
    else if (last && closesLast) Object.assign(last, limit);
    else spans.push(limit ?? { from: bound.low, to: bound.high });
  }
  return spans;
}

/** "v1.21.?" as a fixed version names no release. */
const fixesIn = (bullet: string): string[] =>
  boundsIn(bullet).flatMap(({ low, vague }) => (vague ? [] : low));

const componentOf = (bullet: string): string => /^(?!v\d)[a-z][\w./-]*/.exec(bullet.toLowerCase())?.[0] ?? '';

/** The line that a bound names. "v1.x" names none. */
export function lineNamedBy(bound: string | undefined): string | null {
  const line = bound === undefined ? null : lineOf(bound);
  return line?.endsWith(ANY) ? null : line;
}

export const linesNamedBy = ({ affected, fixed }: Component): string[] =>
  [...affected.flatMap(({ from, to }) => [from, to]), ...fixed].flatMap((bound) => lineNamedBy(bound) ?? []);

export function isWithin({ from, to, afterFrom, beforeTo }: Span, version: string): boolean {
  const aboveFrom = from === undefined || compareReleases(version, from) >= (afterFrom ? 1 : 0);
  return aboveFrom && (to === undefined || compareReleases(to, version) >= (beforeTo ? 1 : 0));
}

/** Reads the "Affected Versions" and "Fixed Versions" bullets of an advisory. */
export function componentsOf({ affected, fixed }: Pick<Advisory, 'affected' | 'fixed'>): Component[] {
  const bullets = groupBy(affected, componentOf);
  if (bullets.size === 0) bullets.set('', []);
  return [...bullets].map(([name, own]) => ({
    affected: own.flatMap(spansIn),
    fixed: fixed
      // A fix that names none of the affected components is one for them all.
      .filter((bullet) => [name, ''].includes(componentOf(bullet)) || !bullets.has(componentOf(bullet)))
      .flatMap(fixesIn)
      .sort(compareReleases),
  }));
}
