import { unique } from '../../collections';
import type { Book } from '../../model';
import type { Range } from './range';

/** By release, the version of each component that the notes tell. */
export type ComponentVersions = Record<string, Record<string, string>>;

/** Something that the project is built with or ships, such as Go. Null is unknown. */
export interface PlannedComponent {
  name: string;
  from: string | null;
  to: string | null;
}

export const componentVersionsOf = ({ releases }: Book): ComponentVersions =>
  Object.fromEntries(
    releases.flatMap(({ version, components = [] }) => {
      const known = components.flatMap(({ name, version: own }) =>
        own === null ? [] : [[name, own] as const],
      );
      return known.length > 0 ? [[version, Object.fromEntries(known)]] : [];
    }),
  );

/** Those that change or may have. */
export function planComponents({ from, to }: Range, versions: ComponentVersions): PlannedComponent[] {
  const [before = {}, after = {}] = [versions[from.release.version], versions[to.release.version]];
  return unique([...Object.keys(after), ...Object.keys(before)])
    .map((name) => ({ name, from: before[name] ?? null, to: after[name] ?? null }))
    .filter((component) => component.from !== component.to);
}
