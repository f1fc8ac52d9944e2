import { unique } from '../../collections';
import type { Release } from '../../model';

/** A word such as "semver" may be a module or just a word; a path or a dotted name cannot be mistaken. */
const isPathLike = (name: string): boolean => /\w[./]\w/.test(name);

/** Makes a finder of the modules, among those that have a history, that a text names. */
export function moduleFinder(releases: Release[]): (text: string) => string[] {
  const lists = releases.flatMap(({ line, dependencies }) => (line === null ? [] : (dependencies ?? [])));
  const modules = new Set(lists.map(({ module }) => module).filter(isPathLike));

  /** A package's path, such as "golang.org/x/net/http2", names the module that holds it. */
  function moduleOf(word: string): string[] {
    if (!isPathLike(word) || word.includes('://')) return [];
    const segments = word.replace(/(?<=.)@.*|[.:]$/, '').split(/[/:]/, 8);
    const paths = segments.map((_, at) => segments.slice(0, at + 1).join('/'));
    return paths.filter((path) => modules.has(path)).slice(-1);
  }

  // Few notes have even the first part of a module's path.
  const starts = unique([...modules].map((module) => module.split(/[/:]/)[0] ?? ''));
  const anyStart = new RegExp(starts.map((start) => start.replace(/\W/g, '\\$&')).join('|'));
  return (text) =>
    modules.size > 0 && anyStart.test(text)
      ? unique((text.match(/[\w@][\w@./:~-]*/g) ?? []).flatMap(moduleOf))
      : [];
}
