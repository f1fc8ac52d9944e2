import type { UsesReport } from './check';
import type { Finding, TimedEvent } from './findings';
import { remedyOf } from './wording';

/** One row for each place, and for each release that removes the name. A mere mention is placed once in a file. */
function rowsOf(finding: Finding): object[] {
  const { name, type, kind, effect, when, removedIn, events, places } = finding;
  const remedy = remedyOf(finding) ?? undefined;
  const told = effect === 'removed' ? events : events.slice(0, 1);
  return places
    .filter(({ file }, index) => effect !== 'mentioned' || file !== places[index - 1]?.file)
    .flatMap(({ file, line }) =>
      told.map(({ release, prs, replacement }) => {
        return { name, type, kind, file, line, effect, when, release, prs, replacement, removedIn, remedy };
      }),
    );
}

const noteJson = ({ effect, release, prs, components, dueIn, text, record }: TimedEvent): object => {
  return { effect, release, prs, components, dueIn, text, record };
};

/** What `--uses` adds to a plan's JSON. The notes stand apart, since one name may be in thousands of places. */
export const usesJson = ({ findings, alreadyRemoved, files, seen, problems }: UsesReport): object => ({
  affects: findings.flatMap(rowsOf),
  alreadyRemoved: alreadyRemoved.flatMap(rowsOf),
  affectedNames: [...findings, ...alreadyRemoved].map(({ name, type, kind, events, also }) => {
    return { name, type, kind, notes: [...events, ...also].map(noteJson) };
  }),
  checked: { files, names: seen, problems },
});
