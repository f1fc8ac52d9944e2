// What people paste holds their own values: a time, a pod's name, a flag's setting. No note has those.
import { unique } from '../../collections';
import { cvesIn } from '../../cve';
import { FILTER_KEYS } from '../state';
import { isIdentifier, readTerm, type Term } from './terms';

const TIME = /\d\d:\d\d:\d\d/;
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i;
const SOURCE_LINE = /\.[a-z]{1,4}:\d+\b/;
const ERROR_MESSAGE = /\b(?:errors?|warning|panic|fatal|failed|unable|cannot|invalid)\b[^:]{0,120}: /i;
const QUOTED_FIELD = /(?<![\w-])\w+="/;

/** Any of these marks a program's output. */
const OUTPUT_SIGNS = [TIME, UUID, SOURCE_LINE, ERROR_MESSAGE, QUOTED_FIELD];
const FEWEST_OUTPUT_PIECES = 3;

/** What stands before a log's message: a date in words with its host, and fields that every line has. */
const LOG_FRAME =
  /\b[A-Z][a-z]{2} \d\d? \d\d:\d\d:\d\d \S+|"?\b(?:level|lvl|severity|ts|time|timestamp|caller|logger|v)"?(?:=|(?<="): ?)(?:"[^"]*"|[^\s,}]+)|\[(?:INFO|WARN(?:ING)?|ERROR|DEBUG)\]/g;
/** The name of a field, whose value is what matters. */
const FIELD_NAME = /(?<![\w-])(?:"\w+": ?|\w+=|\w+:(?=\\?["{[]))/g;

/** A piece of output that differs from one run to the next. */
const OWN_VALUE = [
  TIME,
  UUID,
  SOURCE_LINE,
  /^\P{L}*$/u,
  /^[IWEF]\d{4}$/,
  /^x?(?:\d+(?:\.\d+)?(?:[nµum]?s|m|h)?)+\W*$/,
  /(?:^|\W)(?:0x[\da-f]+|(?=[a-f]*\d)[\da-f]{8,})(?:\W|$)/i,
  /\d+\.\d+\.\d+\.\d+/,
];

const FILTER = new RegExp(`^(?:${FILTER_KEYS.join('|')}):[^\\s"]`);

/** A metric in a query of Prometheus: a name before its labels or its range. */
const METRIC = /(?<![\w:])[a-z][a-z\d]*(?:[_:][a-z\d]+)+(?=\{| \{ ?\w+ ?[=!]|\[(?:\$|\d+[smhdwy]))/gi;
/** Labels and ranges, and the sample's value or the threshold that may follow them. */
const SELECTOR =
  /(?<=\w)(?: ?\{[^{}]*(?:\}|$)|\[(?:\$|\d+[smhdwy])[^\]]*\])+(?:(?: [<>=!]=?)?(?: -?\d[\d.e+-]*)+$)?/g;
const NAME_LABEL = /\{ ?__name__ ?= ?"([\w:]+)"/g;

/** Null when the query selects no metric. */
function metricsIn(query: string): string | null {
  const named = query.replace(NAME_LABEL, '$1{');
  const metrics = named.match(METRIC);
  if (!metrics || TIME.test(query)) return null;
  if (!/\w ?\(/.test(named)) return named.replace(SELECTOR, '');
  const filters = named.split(' ').filter((piece) => FILTER.test(piece.replace(/^-/, '')));
  return [unique(metrics).join(' OR '), ...filters].join(' ');
}

/** A query without the times and ids of a log's line, or the labels of a metric. Any other is unchanged. */
export function withoutNoise(query: string): string {
  const metrics = metricsIn(query);
  if (metrics) return metrics;
  const isOutput =
    query.split(/[ ,]/).length >= FEWEST_OUTPUT_PIECES &&
    OUTPUT_SIGNS.some((sign) => sign.test(query.replace(/^"[^"]*"$/, '')));
  if (!isOutput) return query;
  // In output, quotes mark no phrase and a dash excludes nothing.
  const pieces = query
    .replace(LOG_FRAME, ' ')
    .replace(FIELD_NAME, ' ')
    .replace(/\[\d+\]/g, '')
    .split(/(?:\\[nt"]|[\s"“”{}()[\],;])+/)
    .filter(
      (piece) =>
        FILTER.test(piece) || cvesIn(piece).length > 0 || !OWN_VALUE.some((value) => value.test(piece)),
    )
    .map((piece) =>
      piece
        .replace(/^-(?!-)|:$/g, '')
        .replace(/^[A-Z][a-z]+:(?=\w)|^OR$/, (word) => word.toLowerCase().replace(':', ' ')),
    );
  return pieces.join(' ') || query;
}

const SERIES_SUFFIX = /(?<=_\w+)_(?:bucket|count|sum)$/;
/** The last field of a path stands for it only if it is no plain word: `resizePolicy`, but not `name`. */
const TELLING_FIELD = /[.A-Z_]/;

const CODE_NAME = /[a-z\d](?:_[a-z]|[A-Z])/;

/** A path of fields and each shorter one, from `spec.shelves[0].fanSpeed` or `/spec/shelves/0/fanSpeed`. */
function pathsIn(key: string): string[] {
  const isPointer = /^\/.*\/[a-z]+[A-Z]\w*$/.test(key);
  const path = (isPointer ? key.replace(/\/(?:\d+\/)?/g, '.') : key).replace(/^[{$]*\.|\}$/g, '');
  if (!/^[a-z]\w*(?:\.[a-z]\w*)+$/i.test(path)) return [];
  const fields = path.split('.');
  return fields.map((_, start) => fields.slice(start).join('.')).filter((tail) => TELLING_FIELD.test(tail));
}

/** The names that a note would use for what a term pastes from a file or a command, the nearest first. */
export function namesWithin({ typed, quoted }: Term): Term[] {
  if (quoted) return [];
  const text = typed.replace(/^[`'"(]+|[`'"),.;:?]+$/g, '');
  // An index or a selector is the reader's own, and may hold an `=`.
  const [key = '', ...values] = text.replace(/\[[^\]]*\]/g, '').split('=');
  // In `--feature-gates=A=true,B=false` the flag is only the envelope.
  const settings =
    values.length > 1 ? Array.from(text.matchAll(/[=,]["']?([\w./-]+)(?==)/g), ([, name = '']) => name) : [];
  const keys = /^\w+\(/.test(key) ? key.split(/[^\w.]+/).filter((name) => CODE_NAME.test(name)) : [key];
  const own = settings.length > 0 && key.startsWith('-') ? [] : keys;
  const shorter = keys.flatMap((name) => [
    ...(SERIES_SUFFIX.test(name) ? [name.replace(SERIES_SUFFIX, '')] : []),
    ...pathsIn(name),
  ]);
  return unique([...cvesIn(text), ...own, ...settings, ...shorter])
    .filter((name) => name !== text)
    .flatMap((name) => readTerm(name, { whole: true }) ?? []);
}

/** Whether a term only goes with its neighbour: the value in `--max-heat 900` or `maxHeat: 900`, or the flag in `--gates A=true`. */
export function isIncidental(term: Term, query: readonly Term[]): boolean {
  const at = query.indexOf(term);
  const [before, after] = [query[at - 1], query[at + 1]];
  const awaitsValue = (key: Term): boolean => isIdentifier(key) && /^--?\w[^=]*$|:$/.test(key.typed);
  return (
    (before !== undefined && awaitsValue(before) && /^['"]?[\d/]/.test(term.typed)) ||
    (after !== undefined && awaitsValue(term) && /^\w[^=]*=/.test(after.typed))
  );
}
