import { parse as parseJson, type ParseError } from 'jsonc-parser';
import { LineCounter, parseDocument, type Document } from 'yaml';
import { z } from 'zod';
import type { Render } from '../parse/markdown/render';
import { lineAt, type Report } from '../parse/report';
import { toVersion } from '../parse/versions';
import { isComparable } from '../version';
import type { Records } from './model';

export interface RecordContext {
  report: Report;
  render: Render;
}

/** One kind of record, as its publisher writes it. */
export interface RecordReader {
  /** A quick look that spares parsing every other file. */
  mayBe(file: string, text: string): boolean;
  /** Null when the file turns out to be something else. */
  read(text: string, context: RecordContext): Partial<Records> | null;
}

export const isJson = (file: string): boolean => /\.json$/i.test(file);
export const isYaml = (file: string): boolean => /\.ya?ml$/i.test(file);

/** Records are small, and the YAML parser is slow. */
const MAX_YAML_CHARACTERS = 1_000_000;

export interface Yaml {
  value: unknown;
  /** The line of the value at the end of `path`, or else the first line. */
  lineOf(...path: (string | number)[]): number;
}

function valueOf(document: Document): unknown {
  try {
    return document.toJS();
  } catch {
    // An alias that leads nowhere, or to too much.
    return undefined;
  }
}

/** Every value stays a string, so that 1.30 is not read as 1.3. Null, with a warning, for broken YAML. */
export function readYaml(text: string, report: Report): Yaml | null {
  if (text.length > MAX_YAML_CHARACTERS) {
    report.warn(1, `this record is left out, because it is over ${MAX_YAML_CHARACTERS / 1e6} MB. Split it.`);
    return null;
  }
  const lineCounter = new LineCounter();
  const options = { schema: 'failsafe', uniqueKeys: false, prettyErrors: false, logLevel: 'error' } as const;
  const document = parseDocument(text, { ...options, lineCounter });
  const lineAtOffset = (offset = 0): number => lineCounter.linePos(offset).line || 1;
  const [error] = document.errors;
  const value = error ? undefined : valueOf(document);
  if (value === undefined) {
    const cause = error?.message.replace(/[;:].*/s, '') ?? 'a value starts with "*"';
    report.warn(
      lineAtOffset(error?.pos[0]),
      `this record is left out, because it is not valid YAML (${cause}). Mend it.`,
    );
    return null;
  }
  return {
    value,
    lineOf: (...path) =>
      lineAtOffset((document.getIn(path, true) as { range?: number[] } | undefined)?.range?.[0]),
  };
}

/** Comments and trailing commas pass. Undefined, with a warning, for broken JSON. */
export function readJsonValue(text: string, report: Report): unknown {
  const errors: ParseError[] = [];
  try {
    const value: unknown = parseJson(text, errors, { allowTrailingComma: true });
    if (errors.length === 0) return value;
  } catch (error) {
    // The parser recurses.
    if (!(error instanceof RangeError)) throw error;
  }
  const line = lineAt(text, errors[0]?.offset ?? 0);
  report.warn(line, 'this record is left out, because it is not valid JSON, or is nested too deep. Mend it.');
  return undefined;
}

/** The value if it has that shape. Otherwise a warning names the field at fault. */
export function checked<T>(shape: z.ZodType<T>, value: unknown, line: number, report: Report): T | undefined {
  const { data, error } = shape.safeParse(value);
  const field = error?.issues[0]?.path.findLast((step) => typeof step === 'string');
  const fault = field ? `its "${field}" is missing or wrong` : 'it has the wrong shape';
  if (error) report.warn(line, `this record is left out, because ${fault}. Mend it.`);
  return data;
}

/** A release as the book spells it: "1.25" is "v1.25.0". */
export function toRelease(written: string): string | null {
  const release = toVersion(written)?.replace(/^v\d+\.\d+$/, '$&.0');
  return release && isComparable(release) ? release : null;
}

/** YAML's key with nothing after it is an empty string. */
export const optional = <T>(shape: z.ZodType<T>): z.ZodType<T | undefined> =>
  z.preprocess((value) => (value === '' || value === null ? undefined : value), shape.optional()).optional();

/** A name that can be part of an address. */
export const GATE_NAME = /^[A-Za-z][A-Za-z\d]{1,99}$/;
