import fs from 'node:fs';
import path from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit, type Document } from 'yaml';
import type { z } from 'zod';
import type { Config, ProjectConfig } from '../../core/config';
import { formatDiagnostic, UserError } from '../../core/diagnostics';
import { presetFile } from './presets';
import { addressSchema, configSchema, impliedBase } from './schema';

const MAX_CONFIG_BYTES = 100_000;

const YAML_REMEDIES: Record<string, string> = {
  DUPLICATE_KEY: 'Remove one of the two.',
  TAB_AS_INDENT: 'Indent with spaces.',
  MULTIPLE_DOCS: 'Remove the "---" line.',
};

/** Where the key or item at the end of `steps` starts, or else the nearest one above it. */
function offsetOf(document: Document, steps: PropertyKey[]): number {
  if (steps.length === 0) return document.contents?.range?.[0] ?? 0;
  const [above, step] = [steps.slice(0, -1), steps.at(-1)];
  const parent = document.getIn(above, true);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && key.value === step)?.key
    : isSeq(parent) && parent.items[Number(step)];
  return (isNode(node) ? node.range?.[0] : undefined) ?? offsetOf(document, above);
}

function perKey(issue: z.core.$ZodIssue): { path: PropertyKey[]; message: string }[] {
  if (issue.code !== 'unrecognized_keys') return [issue];
  return issue.message
    .split('\n')
    .map((message, index) => ({ path: [...issue.path, issue.keys[index] ?? ''], message }));
}

function readConfig(file: string): Config {
  const lineCounter = new LineCounter();
  const refuse = (problems: { offset: number; message: string }[]): UserError => {
    const name = path.relative('.', file);
    const lines = problems
      .sort((a, b) => a.offset - b.offset)
      .map(({ offset, message }) => ({ line: lineCounter.linePos(offset).line || 1, message }))
      .map((problem) => formatDiagnostic({ level: 'error', file: name, ...problem }));
    return new UserError(lines.join('\n'));
  };
  if (fs.statSync(file).size > MAX_CONFIG_BYTES)
    throw refuse([{ offset: 0, message: `the file is over ${MAX_CONFIG_BYTES / 1000} KB. Shorten it.` }]);

  // The failsafe schema reads every value as text, so that a branch named 1.10 does not become 1.1.
  const options = { lineCounter, schema: 'failsafe', prettyErrors: false, logLevel: 'error' } as const;
  const document = parseDocument(legacyHookDecode(fs.readFileSync(file), 'utf-8'), options);
  const [error] = document.errors;
  if (error) {
    const remedy = YAML_REMEDIES[error.code] ?? 'Check the indentation, and put quotes around the value.';
    const cause = error.message.replace(/;.*/, '');
    throw refuse([{ offset: error.pos[0], message: `this is not valid YAML (${cause}). ${remedy}` }]);
  }
  // No setting needs YAML's aliases, and an unquoted pattern such as *.md reads as one.
  visit(document, {
    Alias(_, { range }) {
      throw refuse([
        { offset: range?.[0] ?? 0, message: 'a value that starts with "*" needs quotes around it.' },
      ]);
    },
  });
  const result = configSchema(path.dirname(file)).safeParse(document.toJS() || {});
  if (result.success) return result.data;
  throw refuse(
    result.error.issues.flatMap(perKey).map(({ path: steps, message }) => {
      const key = steps.filter((step) => typeof step === 'string').join('.');
      return { offset: offsetOf(document, steps), message: `${key ? `"${key}"` : 'the file'} ${message}` };
    }),
  );
}

function readOverrides({ site, base }: Config): Config {
  const result = addressSchema.safeParse({ ...(site && { site }), ...(base !== undefined && { base }) });
  if (result.success) return result.data;
  const problems = result.error.issues.map((issue) => `--${String(issue.path[0])} ${issue.message}`);
  throw new UserError(problems.join('\n'));
}

export const loadPreset = (name: string): Config => readConfig(presetFile(name));

const overPreset = <Own extends ProjectConfig>(own: Own, preset = own.preset): Own =>
  preset === undefined ? own : { ...loadPreset(preset), ...own };

/** A preset's settings, the file's and then the command line's, each replacing those before it. */
export function loadConfig(file: string | null, given: Pick<Config, 'preset' | 'site' | 'base'>): Config {
  const own = overPreset(file ? readConfig(file) : {}, given.preset);
  const overrides = readOverrides(given);
  const site = overrides.site ?? own.site;
  return {
    ...own,
    ...(own.projects && { projects: own.projects.map((project) => overPreset(project)) }),
    site: site && new URL(site).origin,
    base: overrides.base ?? impliedBase(overrides.site) ?? own.base ?? impliedBase(site),
  };
}
