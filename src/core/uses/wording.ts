// The sentences on a user's files that the page and the Markdown share.
import { NAME_TYPES, type NameType } from '../derive/effects/effect';
import { scopeOf, TYPE_NAMES } from '../derive/effects/wording';
import { counted, listed } from '../words';
import type { UsesReport } from './check';
import type { Finding } from './findings';

export const USES_HEADING = 'What breaks for you';
export const PROBLEMS_HEADING = 'Not fully read';

export interface FindingGroup {
  id: string;
  heading: string;
  findings: Finding[];
}

/** The most urgent first. Empty groups are left out. */
export function groupFindings({ findings, alreadyRemoved }: UsesReport): FindingGroup[] {
  const group = (id: string, heading: string, test: (finding: Finding) => boolean): FindingGroup => ({
    id,
    heading,
    findings: findings.filter(test),
  });
  const isDeprecated = ({ effect, removedIn, isOverdue }: Finding): boolean =>
    effect === 'deprecated' && !removedIn && !isOverdue;
  return [
    group('removed', 'Removed on the way', ({ effect }) => effect === 'removed'),
    group(
      'overdue',
      'Due to go by the target, though no note says that it went',
      ({ isOverdue }) => isOverdue,
    ),
    group('next', 'Removed soon after the target', ({ removedIn }) => removedIn !== undefined),
    group(
      'deprecated',
      'Deprecated on the way',
      (finding) => isDeprecated(finding) && finding.when === 'upgrade',
    ),
    group('changed', 'Changed', ({ effect }) => effect === 'changed'),
    group(
      'deprecated-before',
      'Already deprecated',
      (finding) => isDeprecated(finding) && finding.when !== 'upgrade',
    ),
    { id: 'removed-before', heading: 'Already removed in your release', findings: alreadyRemoved },
    group('mentioned', 'Only mentioned', ({ effect }) => effect === 'mentioned'),
  ].filter((each) => each.findings.length > 0);
}

/** "flag of kubelet", "API version of FlowSchema". */
export function whatItIs({ type, kind, events: [event] }: Finding): string {
  const scope = kind ?? (event && type === 'flag' ? scopeOf(event) : '');
  return (type === 'code' ? 'name' : TYPE_NAMES[type][0]) + (scope && ` of ${scope}`);
}

/** "Removed in v1.32.0." */
export function fateOf({ effect, when, events: [event], removedIn, isDoubtful }: Finding): string {
  if (!event) return '';
  if (isDoubtful) return `A note of ${event.release} names it, perhaps for another program.`;
  if (when === 'next') return `Removed in ${event.release}.`;
  const verb = event.effect === 'renamed' ? 'Renamed' : event.ofDefault ? 'Its default changed' : effect;
  const due = event.dueIn ? `, and due to go in ${event.dueIn}` : '';
  return `${verb.charAt(0).toUpperCase()}${verb.slice(1)} in ${event.release}${removedIn ? `, and removed in ${removedIn}` : due}.`;
}

const WITHOUT_SUCCESSOR: Record<NameType, string> = {
  api: 'Move these objects to a version that is still served',
  flag: 'Stop passing it',
  gate: 'Stop setting it',
  metric: 'Rewrite the queries that use it',
  field: 'Stop setting it',
  code: 'Stop using it',
};

export function remedyOf({ type, effect, when, events }: Finding): string | null {
  if (effect === 'mentioned') return null;
  if (effect === 'changed') return 'Check your use of it against the note.';
  const replacement = events.find((event) => event.replacement)?.replacement;
  if (replacement) return `Use ${replacement} instead.`;
  const deadline = effect === 'removed' && when === 'upgrade' ? ` before ${events[0]?.release}` : '';
  return `${WITHOUT_SUCCESSOR[type]}${deadline}.`;
}

/** So that "nothing found" is not taken for "safe". */
export function scopeSentences({ files, seen, findings }: UsesReport): string[] {
  const types = NAME_TYPES.filter((type) => type !== 'code' || seen.code > 0);
  const counts = types.map((type) => counted(seen[type], ...TYPE_NAMES[type]));
  return [
    `Looked in ${counted(files, 'file')} and saw ${listed(counts).join('')}.`,
    `${findings.length === 0 ? 'No note or record of this range names any of them. That does not make the upgrade safe: only' : 'Only'} names that a note or record spells out can be found, not changes of behaviour or of the values that a setting takes, nor what is missing from your files or the changelogs.`,
  ];
}
