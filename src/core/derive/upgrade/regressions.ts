// Which releases have a fault that a later note calls a regression.
import { memoize } from '../../collections';
import type { Book, Entry } from '../../model';
import { compareLines, compareReleases, lineOf } from '../../version';
import { appearancesOf, changeOf, type Appearance, type Change } from '../changes';
import { contains } from './history';
import { regressionsAt, type KnownRegressions, type Regression } from './known-regressions';
import { historyOf } from './known-releases';

const VERSION = String.raw`(?<![\w.]|\b(?:go|golang|etcd|runc|containerd|node(?:\.js)?|python) )v?\d+\.\d+(?:\.\d+)?(?:-(?:alpha|beta|rc)\.?\d*)?(?:\.x)?\+?`;
const VERSIONS = String.raw`${VERSION}(?:(?:, ?|,? and |,? or |/)${VERSION})*`;
const ORIGIN = new RegExp(
  String.raw`${VERSIONS}(?= (?:[\w-]+ ){0,3}regressions?\b)|(?<=\bregressions? (?:[\w-]+ ){0,3}\(?(?:in|since|from|of|as of) (?:[a-z-]+ ){0,3})${VERSIONS}|(?<=\b(?:introduced|regressed|broke|broken) (?:in|with|by|since) (?:[a-z-]+ ){0,2})${VERSIONS}`,
  'gi',
);
const FIXES =
  /\b(?:fix(?:e[sd])?|resolve[sd]?|address(?:e[sd])?|revert(?:s|ed)?|correct(?:s|ed)?|restore[sd]?|mitigate[sd]?)\b/i;
const REGRESSION =
  /(?<!\b(?:avoid|prevent|catch|detect|without|no)\w* (?:[\w-]+ ){0,2})\bregress(?:ions?|ed)\b(?![ -]test)/i;

const fixesRegression = ({ kinds, text }: Entry): boolean =>
  kinds.includes('regression') ||
  (text.includes('egress') && REGRESSION.test(text) && (FIXES.test(text) || kinds.includes('bug')));

const fixesOf = memoize((book: Book): Change[] => [
  ...new Set(
    appearancesOf(book)
      .filter(({ release, entry }) => release.line !== null && fixesRegression(entry))
      .map(({ entry }) => changeOf(book, entry)),
  ),
]);

/** The releases that a note blames, oldest first. "1.34" is its first release. */
const originsIn = memoize(({ release, entry }: Appearance): string[] =>
  (entry.text.match(ORIGIN) ?? [])
    .flatMap((versions) => versions.match(/\d+\.\d+(?:\.\d+)?/g) ?? [])
    .map((version) => `v${version}${version.split('.').length === 2 ? '.0' : ''}`)
    .filter((version) => compareReleases(version, release.version.replace(/-.*/, '')) <= 0)
    .sort(compareReleases),
);

function regressionIn(book: Book, line: string, change: Change): Regression | [] {
  const history = historyOf(book);
  const first = history.inLine(line).find(({ prerelease }) => !prerelease);
  const carriers = history.findAll(change.appearances.map(({ release }) => release.version));
  if (!first || carriers.some((carrier) => contains(first, carrier))) return [];
  const later = carriers.filter((carrier) => carrier.rank > first.rank);
  const fixedIn = later.find((each) => each.line === later[0]?.line && !each.prerelease) ?? later[0];
  const fix = change.appearances.find(({ release }) => release.version === fixedIn?.version);
  if (!fix) return [];

  // A fault that was backported began in another patch on each branch, and each branch's note names its own.
  const origins = [fix, ...change.appearances]
    .flatMap(originsIn)
    .filter((version) => history.lines.has(lineOf(version) ?? ''));
  const since =
    origins.find((version) => lineOf(version) === line) ??
    origins.find((version) => compareLines(lineOf(version) ?? '', line) < 0) ??
    null;
  if (since === null && fix.release.line !== line) return [];
  const { text, anchor } = fix.entry;
  const prs = [...new Set([...fix.entry.prs, ...change.prs])];
  return { change: change.id, prs, text, since, fixedIn: fix.release.version, anchor };
}

const byLine = memoize<Book, Map<string, Regression[]>>(() => new Map());

/** Every regression that some final release of a line has. */
export function regressionsInLine(book: Book, line: string): Regression[] {
  const known = byLine(book).get(line);
  if (known) return known;
  const regressions = fixesOf(book)
    .flatMap((change) => regressionIn(book, line, change))
    .sort((a, b) => compareReleases(a.fixedIn, b.fixedIn));
  byLine(book).set(line, regressions);
  return regressions;
}

/** The regressions of a release, for its page. */
export const regressionsOf = (book: Book, version: string): KnownRegressions =>
  regressionsAt(regressionsInLine(book, lineOf(version) ?? ''), version);
