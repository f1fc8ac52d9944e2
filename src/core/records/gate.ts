import { z } from 'zod';
import { lineAt } from '../parse/report';
import { compareLines } from '../version';
import type { GatePeriod } from './model';
import { checked, GATE_NAME, optional, readYaml, type RecordReader } from './reader';

const FRONT_MATTER = /^\s*---[ \t]*\n(.*?\n)---[ \t]*(?:\n|$)/s;

const gateName = z.string().trim().regex(GATE_NAME);
const version = z
  .string()
  .regex(/^v?\d{1,9}\.\d{1,9}(\.\d{1,9})?$/)
  .transform((written) => written.replace(/^v/, '').replace(/^(\d+\.\d+)\.0$/, '$1'));

const period = z
  .object({
    stage: z
      .string()
      .toLowerCase()
      .pipe(z.enum(['alpha', 'beta', 'stable', 'ga', 'deprecated'])),
    fromVersion: version,
    toVersion: optional(version),
    defaultValue: optional(z.stringbool()),
    locked: optional(z.stringbool()),
  })
  .transform(({ stage, fromVersion, toVersion, defaultValue, locked }): GatePeriod => ({
    stage: stage === 'stable' ? 'ga' : stage,
    from: fromVersion,
    to: toVersion?.split('.', 2).join('.') ?? null,
    default: defaultValue ?? null,
    locked: locked ?? false,
  }));

const gate = z.object({
  title: gateName,
  former_titles: optional(z.array(gateName)),
  stages: z.array(period).min(1).max(100),
  removed: optional(z.stringbool()),
});

/** Hugo's shortcodes give way to the words that they would show. */
const withoutShortcodes = (markdown: string): string =>
  markdown.replace(/\{\{[<%]([^{}]{0,300})[>%]\}\}/g, (_, call: string) => {
    const argument = (name: string): string | undefined => new RegExp(`\\b${name}="([^"]*)"`).exec(call)?.[1];
    return argument('text') ?? argument('term_id')?.replaceAll('-', ' ') ?? '';
  });

/** A feature gate as kubernetes/website keeps one: Markdown whose front matter lists its `stages`. */
export const gateReader: RecordReader = {
  mayBe(file, text) {
    const front = /\.md$/i.test(file) ? (FRONT_MATTER.exec(text)?.[1] ?? '') : '';
    return /^stages:/m.test(front) && /\bfromVersion:|\bfeature_gate\b/.test(front);
  },
  read(text, { report, render }) {
    const head = FRONT_MATTER.exec(text)?.[0] ?? '';
    const yaml = readYaml(head.slice(0, head.lastIndexOf('---')), report);
    const given = yaml && checked(gate, yaml.value, yaml.lineOf('stages'), report);
    if (!given) return {};
    const record = {
      name: given.title,
      formerNames: given.former_titles ?? [],
      ...render(withoutShortcodes(text.slice(head.length)).trim(), lineAt(text, head.length)),
      periods: given.stages.toSorted((a, b) => compareLines(a.from, b.from)),
      removed: given.removed ?? false,
      source: report.at(yaml.lineOf('stages')),
    };
    return { gates: [record] };
  },
};
