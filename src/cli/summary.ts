import { sum } from '../core/collections';
import { counted } from '../core/words';
import { atLevel, type Reading } from '../io/reading/read-library';

/** One line on what was read, and what was not. */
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
  return `Read ${counted(releases.length, 'release')} and ${entries}${ofProjects} from ${counted(reading.files.length, 'file')}: ${faults.join(', ')}.`;
}
