import { UserError } from '../../diagnostics';
import { bestOf, contains, type History, type Stop } from './history';

/** One end of a range: what was typed, and the release that it was taken for. */
export interface End {
  asked: string;
  release: Stop;
  /** Why it is not simply the version typed. */
  reading: 'exact' | 'respelt' | 'vendor' | 'first' | 'newest' | 'latest';
}

export interface Range {
  from: End;
  to: End;
  /** The releases that the target holds and the start does not, oldest first. */
  applied: Stop[];
  /** The releases that the start holds and the target does not: its own patches. */
  undone: Stop[];
}

/** Says in plain words why there is no plan. `side` is the version to mend, or null when they are reversed. */
export class RangeProblem extends UserError {
  constructor(
    message: string,
    readonly side: 'from' | 'to' | null,
  ) {
    super(message);
  }
}

/** Which end a version was typed for, and for the target, where the range starts. */
interface Position {
  side: 'from' | 'to';
  start?: Stop;
}

/** A number within a word, as in "k8s", is no version. */
const VERSION = /(?<![a-uw-z\d]|[a-z]v)(\d+(?:\.\d+)*)(.*)/;
/** What may follow a line's number: "1.31.x", "1.31+", "1.31-eks". Anything else is a slip of the finger. */
const AFTER_LINE = /^(?:$|\.[x*](?:\.[x*])?$|\+|[- ]\(?[a-z])/;
const PRERELEASE_WORD =
  /^[-.]?(?:(?:alpha|beta|rc|pre|preview|next|canary|dev|nightly|snapshot|m)(?![a-z])|[abc]\d{1,3}$)/;

/** Numbers and words alone, so that "rc1" equals "rc.1", and "2024.01" equals "2024.1". */
const tokensOf = (text: string): string[] =>
  (text.toLowerCase().match(/\d+|[a-z]+/g) ?? []).map((token) => token.replace(/^0+(?=\d)/, ''));

function partsOf(text: string): { numbers: string[]; suffix: string } {
  const [, numbers = '', suffix = ''] = VERSION.exec(text.toLowerCase()) ?? [];
  return { numbers: tokensOf(numbers), suffix };
}

const startsWith = (tokens: string[], start: string[]): boolean =>
  start.every((token, index) => tokens[index] === token);

/** The release that `text` spells out, with or without a vendor's suffix after it. */
function spelledOut(history: History, text: string): Omit<End, 'asked'> | undefined {
  const { numbers, suffix } = partsOf(text);
  const rest = tokensOf(suffix);
  // A project writes "1.1.2-5", "1.1.2-p5" or "1.1.2+5" for what is kept as v1.1.2.5.
  const [, count] = (!PRERELEASE_WORD.test(suffix) && /^[-+][a-z]*\.?(\d+)$/.exec(suffix)) || [];
  const revision = count && numbers.length === 3 && history.find(`v${numbers.join('.')}.${count}`);
  if (revision) return { release: revision, reading: 'exact' };
  const [match] = [...history.lines]
    .flatMap(([line, releases]) => (startsWith(numbers, tokensOf(line)) ? releases : []))
    .map((release) => ({ release, parts: partsOf(release.version) }))
    .filter(
      ({ parts }) =>
        startsWith(parts.suffix ? [...numbers, '0'] : numbers, parts.numbers) &&
        numbers.slice(parts.numbers.length).every((number) => number === '0'),
    )
    .map(({ release, parts }) => ({ release, own: tokensOf(parts.suffix) }))
    // An unknown release candidate must not pass for a vendor's build of the final release.
    .filter(({ own }) => startsWith(rest, own) && (own.length > 0 || !PRERELEASE_WORD.test(suffix)))
    .sort((a, b) => b.own.length - a.own.length);
  return match && { release: match.release, reading: rest.length > match.own.length ? 'vendor' : 'exact' };
}

/** A whole line starts at its first release and ends at its newest, so that nothing in it is passed over. */
function pickAmong(releases: Stop[], { side, start }: Position): Omit<End, 'asked'> | undefined {
  const noted = releases.filter(({ noNotes, rank }) => !noNotes && rank > (start?.rank ?? -1));
  const first = releases.find(({ prerelease }) => !prerelease) ?? releases[0];
  const release = side === 'to' ? bestOf(noted.length > 0 ? noted : releases) : first;
  return release && { release, reading: side === 'to' ? 'newest' : 'first' };
}

function unknownVersion(history: History, asked: string): string {
  const { numbers, suffix } = partsOf(asked);
  if (numbers.length > 0 && numbers.length < 3 && !AFTER_LINE.test(suffix) && !PRERELEASE_WORD.test(suffix))
    return `"${asked}" is not a version number. Write one such as ${bestOf(history.releases)?.version}.`;
  const line = numbers.slice(0, 2).join('.');
  const newest = bestOf(history.inLine(line));
  if (newest) return `"${asked}" is not a known release. The newest known in ${line} is ${newest.version}.`;
  const noted = history.releases.filter(({ noNotes }) => !noNotes);
  const span =
    noted.length > 0 ? ` The notes run from ${noted[0]?.version} to ${noted.at(-1)?.version}.` : '';
  return `"${asked}" is not ${numbers.length > 0 ? 'a known release' : 'a version number'}.${span}`;
}

function findEnd(history: History, text: string, position: Position): Omit<End, 'asked'> | undefined {
  const { numbers, suffix } = partsOf(text);
  if (numbers.length === 0) return undefined;
  const exact = /^\.[x*]/.test(suffix) ? undefined : spelledOut(history, text);
  if (exact || numbers.length > 2 || PRERELEASE_WORD.test(suffix) || !AFTER_LINE.test(suffix)) return exact;
  return pickAmong(
    history.releases.filter(({ version }) => startsWith(partsOf(version).numbers, numbers)),
    position,
  );
}

function readEnd(history: History, text: string, position: Position): End {
  const asked = text.trim();
  // Many keyboards have a comma where the number pad's full stop would be.
  const dotted = asked.replace(/(?<=\d),(?=\d)/g, '.');
  const found = findEnd(history, dotted, position);
  if (!found) throw new RangeProblem(unknownVersion(history, dotted), position.side);
  const isRespelt = found.reading === 'exact' && dotted !== asked;
  return { asked, ...found, ...(isRespelt && { reading: 'respelt' }) };
}

/** The newest final release with notes or, from beyond that, the newest release of any kind. */
function latestAfter(history: History, from: Stop): End {
  const later = history.releases.slice(from.rank);
  const finals = later.filter(({ prerelease }) => !prerelease);
  const release = pickAmong(finals.length > 0 ? finals : later, { side: 'to', start: from })?.release ?? from;
  return { asked: 'latest', release, reading: 'latest' };
}

/** The release that one version stands for. A whole line stands for its newest. Throws a `RangeProblem`. */
export function readVersion(history: History, text: string): End {
  return readEnd(history, text, { side: 'to' });
}

/** Takes two versions as people and clusters write them. Throws a `RangeProblem` if there can be no plan. */
export function readRange(history: History, fromText: string, toText: string): Range {
  const from = readEnd(history, fromText, { side: 'from' });
  const to = /^(?:latest)?$/i.test(toText.trim())
    ? latestAfter(history, from.release)
    : readEnd(history, toText, { side: 'to', start: from.release });
  if (from.release.rank > to.release.rank) {
    const order = `${from.release.version} is newer than ${to.release.version}`;
    throw new RangeProblem(`${order}, so this is a downgrade. Swap the two to see what it would undo.`, null);
  }
  const onlyIn = (one: End, other: End): Stop[] =>
    history.releases.filter((release) => contains(one.release, release) && !contains(other.release, release));
  return { from, to, applied: onlyIn(to, from), undone: onlyIn(from, to) };
}
