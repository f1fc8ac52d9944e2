import { z } from 'zod';
import type { ApiRemovalRecord } from './model';
import { checked, isYaml, optional, readYaml, toRelease, type RecordReader } from './reader';

const ROWS = 'deprecated-versions';

const name = z.string().trim().min(1).max(200);
const release = optional(z.string().transform(toRelease).pipe(z.string()));

const table = z.object({ [ROWS]: z.array(z.unknown()) });
const row = z.object({
  version: name,
  kind: optional(name),
  component: name,
  'deprecated-in': release,
  'removed-in': release,
  'replacement-api': optional(name),
  'replacement-available-in': release,
});

/** The versions of APIs that are deprecated or removed, as Pluto's `versions.yaml` lists them. */
export const apiRemovalsReader: RecordReader = {
  mayBe: (file, text) => isYaml(file) && /^deprecated-versions:/m.test(text),
  read(text, { report }) {
    const yaml = readYaml(text, report);
    const rows = yaml && checked(table, yaml.value, 1, report)?.[ROWS];
    if (!rows) return {};
    const apiRemovals = rows.flatMap((value, index): ApiRemovalRecord | [] => {
      const line = yaml.lineOf(ROWS, index);
      const given = checked(row, value, line, report);
      if (!given) return [];
      return {
        product: given.component,
        apiVersion: given.version,
        kind: given.kind ?? null,
        deprecatedIn: given['deprecated-in'] ?? null,
        removedIn: given['removed-in'] ?? null,
        replacement: given['replacement-api'] ?? null,
        replacementSince: given['replacement-available-in'] ?? null,
        source: report.at(line),
      };
    });
    return { apiRemovals };
  },
};
