import { z } from 'zod';
import { unique } from '../collections';
import { quoted } from '../parse/report';
import type { CherryPick } from './model';
import { checked, isJson, readJsonValue, toRelease, type RecordReader } from './reader';

const pr = z.coerce
  .string()
  .regex(/^#?[1-9]\d{0,14}$/)
  .transform((written) => written.replace('#', ''));

const file = z.object({ cherryPicks: z.record(z.string(), z.unknown()) });
const picks = z.record(pr, z.array(pr).min(1));

/** The line on which each release's key stands. */
function keyLines(text: string): Map<string, number> {
  const keys = text
    .split('\n')
    .flatMap((line, index) =>
      [...line.matchAll(/"([^"]*)" ?: ?\{/g)].map(([, key = '']) => [key, index + 1] as const),
    );
  return new Map(keys);
}

/** By release, each cherry-pick's PR and those that it carries. `changebook sync` writes this file. */
export const cherryPicksReader: RecordReader = {
  mayBe: (name, text) => isJson(name) && text.includes('"cherryPicks"'),
  read(text, { report }) {
    const value = readJsonValue(text, report);
    if (value === undefined) return {};
    const { data } = file.safeParse(value);
    if (!data) return null;
    const lines = keyLines(text);
    const cherryPicks = Object.entries(data.cherryPicks).flatMap(([key, given]): CherryPick[] => {
      const source = report.at(lines.get(key) ?? 1);
      const release = toRelease(key);
      if (!release) {
        report.warn(source.line, `${quoted(key)} is not a version. Write it as "v1.2.3".`);
        return [];
      }
      return Object.entries(checked(picks, given, source.line, report) ?? {}).map(([pick, originals]) => ({
        release,
        pr: pick,
        originals: unique(originals),
        source,
      }));
    });
    return { cherryPicks };
  },
};
