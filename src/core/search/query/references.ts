import { cvesIn } from '../../cve';
import { lower } from '../../fold';
import { withoutGitSuffix } from '../../forge';
import type { SearchProject } from '../format';
import type { Term } from './terms';

const TRACKER_ADDRESS = /^https?:\/\/(?<address>\S+\/(?:issue|browse)\/(?<id>[a-z][a-z\d]*-\d+))(?![^/?#])/;
const FORGE_ADDRESS =
  /^(?:https?:\/\/)?(?:www\.)?(?<address>(?<home>[^/#]+\/[^#]+?)(?:(?:\/-)?\/(?:pulls?|issues|merge_requests|pull-requests)\/|#)(?<id>\d+))(?![^/?#])/;
const SHORTHAND = /^(?<address>(?<home>[a-z][\w.-]+)#(?<id>\d+))$/;

type Reference = Pick<Term, 'reference' | 'address' | 'project'>;

/** The PR or CVE that an address or `repository#12` names. Another repository's PR 12 is not ours. */
export function referenceIn(text: string, projects: readonly SearchProject[]): Reference | null {
  // It may be pasted with the punctuation around it, or as the target of a Markdown link.
  const [bare = ''] = /[\p{L}\d](?:.*[\p{L}\d])?/u.exec(lower(text).split('](').at(-1) ?? '') ?? [];
  const [cve] = /^(?:https?:\/\/|www\.)/.test(bare) ? cvesIn(bare) : [];
  if (cve) return { reference: cve };

  const { home, id, address } =
    (TRACKER_ADDRESS.exec(bare) ?? FORGE_ADDRESS.exec(bare) ?? SHORTHAND.exec(bare))?.groups ?? {};
  if (!id || !address) return null;
  const named = { reference: `#${id}`, address };
  if (!home || /^(?:pr|pull|issue)$/.test(home)) return named;
  const owners = projects.filter(
    ({ name, repository }) =>
      lower(name) === home || withoutGitSuffix(lower(repository ?? '')).endsWith(`/${home}`),
  );
  if (owners.length === 0) return projects.some(({ repository }) => repository) ? null : named;
  return projects.length > 1 && owners.length === 1 ? { ...named, project: owners[0]?.name } : named;
}
