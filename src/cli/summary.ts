import { sum, unique } from '../core/collections';
import { counted, listed } from '../core/words';
import { atLevel, type Reading } from '../io/reading/read-library';

const MOST_NAMED = 10;

/** The files and folders that may not be meant for the public. */
function withheldLine({ diagnostics }: Reading): string {
  const names = unique(diagnostics.filter(({ isWithheld }) => isWithheld).map(({ file }) => file));
  const more = names.length > MOST_NAMED ? [`${names.length - MOST_NAMED} more`] : [];
  return names.length > 0
    ? `Not published: ${listed([...names.slice(0, MOST_NAMED), ...more]).join('')}.\n`
    : '';
}

/** What was read, and what was not. */
export function summaryOf(reading: Reading): string {
  const { projects } = reading;
  const releases = projects.flatMap((project) => project.releases);
  const ofProjects = projects.length > 1 ? ` of ${counted(projects.length, 'project')}` : '';
  const entries = counted(
    sum(releases, (release) => release.entries),
    'entry',
    'entries',
  );
  const faults = [
    counted(atLevel(reading, 'error').length, 'error'),
    counted(atLevel(reading, 'warning').length, 'warning'),
    `${counted(atLevel(reading, 'skipped').length, 'part')} skipped`,
  ];
  return `${withheldLine(reading)}Read ${counted(releases.length, 'release')} and ${entries}${ofProjects} from ${counted(reading.files.length, 'file')}: ${faults.join(', ')}.`;
}
