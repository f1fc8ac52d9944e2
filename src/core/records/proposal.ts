import { z } from 'zod';
import { unique } from '../collections';
import type { ProposalRecord, Stage } from './model';
import { checked, GATE_NAME, isYaml, readYaml, type RecordReader } from './reader';

const STAGE_KEYS: Record<string, Stage> = {
  alpha: 'alpha',
  beta: 'beta',
  stable: 'ga',
  deprecated: 'deprecated',
  removed: 'removed',
};

// Authors leave "TBD", "n/a" and the template's own text in any field but the title.
const loose = z.string().trim().catch('');
const proposal = z.object({
  title: z.string().trim().min(1).max(500),
  'kep-number': loose,
  'owning-sig': loose,
  status: loose,
  milestone: z.record(z.string(), loose).catch({}),
  'feature-gates': z.array(z.object({ name: loose }).catch({ name: '' })).catch([]),
});

/** Links lead to a proposal's folder, so that is believed where the two numbers differ. */
function numberOf(file: string, written: string): string | undefined {
  const digits = /(?:^|\/)(\d{1,9})-[^/]*\/[^/]*$/.exec(file)?.[1] ?? /^\d{1,9}$/.exec(written)?.[0];
  return Number(digits) > 0 ? String(Number(digits)) : undefined;
}

/** A Kubernetes Enhancement Proposal's `kep.yaml`. */
export const proposalReader: RecordReader = {
  mayBe: (file, text) => isYaml(file) && /^kep-number:/m.test(text),
  read(text, { report }) {
    const yaml = readYaml(text, report);
    const given = yaml && checked(proposal, yaml.value, 1, report);
    if (!given) return {};
    const number = numberOf(report.file, given['kep-number']);
    if (!number) {
      report.skip(1, 1, 'a proposal with no number, such as a template');
      return {};
    }
    const record: ProposalRecord = {
      number,
      title: given.title.replace(/\s+/g, ' '),
      sig: /^(?:sig-)?([a-z][a-z\d-]{0,60})$/.exec(given['owning-sig'].toLowerCase())?.[1] ?? null,
      status: /^[a-z]{1,30}(?![a-z|])/.exec(given.status.toLowerCase())?.[0] ?? null,
      milestones: Object.entries(STAGE_KEYS).flatMap(([key, stage]) => {
        const line = /^v?(\d{1,9}\.\d{1,9})\b/.exec(given.milestone[key] ?? '')?.[1];
        return line ? { stage, line } : [];
      }),
      gates: unique(given['feature-gates'].map(({ name }) => name).filter((name) => GATE_NAME.test(name))),
      source: report.at(1),
    };
    return { proposals: [record] };
  },
};
