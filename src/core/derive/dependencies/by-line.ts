import { groupBy, memoize } from '../../collections';
import type { Book, Release } from '../../model';
import { dependencyStepsOf, modulesOf, type Run } from './histories';

/** A module in one line: the runs that reach into it, oldest first. */
export interface ModuleInLine {
  module: string;
  runs: Run[];
}

export interface LineDependencies {
  line: string;
  /** Oldest first. */
  releases: Release[];
  /** Those that one of its releases is known to have, or that it removes. */
  modules: ModuleInLine[];
}

/** The lines that list dependencies, newest first. */
export const dependencyLinesOf = memoize((book: Book): LineDependencies[] => {
  const releases = dependencyStepsOf(book).map(({ release }) => release);
  const lines = [...groupBy(releases, ({ line }) => line ?? [])].map(([line, members]): LineDependencies => ({
    line,
    releases: members,
    modules: [],
  }));
  const positions = new Map<string | null, number>(lines.map(({ line }, at) => [line, at]));
  const linesOf = ({ first, last, version }: Run): LineDependencies[] => {
    const start = positions.get(first.line) ?? 0;
    // A module that is gone is news only in the line that removed it.
    return lines.slice(start, (version ? (positions.get(last.line) ?? 0) : start) + 1);
  };
  for (const { module, runs } of modulesOf(book)) {
    for (const [{ modules }, own] of groupBy(runs, linesOf)) {
      if (own.some(({ version, change }) => version ?? change)) modules.push({ module, runs: own });
    }
  }
  return lines.filter((each) => each.releases.some(({ dependencies }) => dependencies)).reverse();
});
