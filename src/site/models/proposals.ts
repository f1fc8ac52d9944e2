import { unique } from '../../core/collections';
import type { Proposal } from '../../core/derive/proposals';
import type { ProposalRecord } from '../../core/records/model';

type Milestone = ProposalRecord['milestones'][number];

export interface PlannedStage extends Milestone {
  /** The lines in which its gates reached that stage, where they are known. */
  reached: string[];
}

export const proposalTitle = ({ number, record }: Proposal): string =>
  record ? `KEP-${number}: ${record.title}` : `KEP-${number}`;

/** What the proposal plans, beside what its gates did. */
export const plannedStages = ({ record, gates }: Proposal): PlannedStage[] =>
  (record?.milestones ?? []).map((milestone) => {
    const steps = gates.flatMap((gate) => gate.steps.filter(({ stage }) => stage === milestone.stage));
    return { ...milestone, reached: unique(steps.map(({ line }) => line)) };
  });

export const statusOf = ({ record }: Proposal): string | undefined =>
  record?.status?.replace(/^./, (letter) => letter.toUpperCase());
