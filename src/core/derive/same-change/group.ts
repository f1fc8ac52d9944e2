import type { Release } from '../../model';
export function groupChanges(releases: Release[]): void {
  for (const r of releases)
    for (const e of r.entries) e.change = e.advisory?.cve ?? e.prs[0] ?? `${r.version}-${e.anchor}`;
}
