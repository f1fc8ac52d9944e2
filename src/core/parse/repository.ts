import { groupBy, unique } from '../collections';
import { isGitHub, referenceUrl, withoutGitSuffix } from '../forge';
import type { ParseOptions } from '../parsed';
import { compareReleases, isComparable } from '../version';
import { toVersion } from './versions';

/** Which references are the project's own. */
export interface OwnRepository {
  repository: string | null;
  /** What shows it. The last two give way to what other files show. */
  evidence: 'own-links' | 'many-notes' | 'checkout' | 'guess';
  /** What else it has been called, in lower case. */
  otherNames: string[];
  /** The highest number that the file links to, by which a mistyped one is told. */
  highestNumber: number;
  /** The median of the numbers after a "#", by which a colour is told. */
  usualNumber: number;
}

const REPOSITORY = 'https?://[\\w.:-]{1,100}(?:/(?!-/)[\\w.~-]{1,100}){2,5}?';
const NUMBERED = '(?:/-)?/(?:pulls?|issues|merge_requests|pull-requests)/(\\d{1,9})(?!\\d)';
const REFERENCE_URL = new RegExp(`^(${REPOSITORY})${NUMBERED}`, 'i');
const OWN_LINK = new RegExp(
  `(?:[#!](\\d{1,9})\`?\\]\\(|@[\\w[\\]-]{1,45} in )(${REPOSITORY})${NUMBERED}`,
  'gi',
);
const HISTORY_LINK = new RegExp(
  `(?:^#.{0,100}?|^\\[.{1,50}\\]: |changelog.{0,8}|\\[\`?[\\da-f]{7,12}\`?\\]\\()(${REPOSITORY})(?:/-)?/(?:compare|commits?|releases/tag)/`,
  'gim',
);
const RELEASE_LINK = new RegExp(
  `^#{1,6} \\[(v?\\d[\\w.+-]{0,60})\\]\\((${REPOSITORY})(?:/-)?/(?:compare|releases/tag)/`,
  'gim',
);
const CLOSING_PULL_LINK = new RegExp(
  `(${REPOSITORY})(?:/-)?/(?:pull|merge_requests)/\\d{1,9}[).>]{0,3}$`,
  'gim',
);
const PASSING_LINK = new RegExp(`(${REPOSITORY})(?:/-)?/(?:pull|issues|merge_requests)/`, 'gi');

/** The repository and number of a link to a pull request, merge request or issue. */
export function referenceAt(url: string): { repository: string; number: string } | null {
  const [, repository, number] = REFERENCE_URL.exec(url) ?? [];
  return repository && number ? { repository, number } : null;
}

const nameOf = (repository: string): string =>
  repository.slice(repository.lastIndexOf('/') + 1).toLowerCase();

/** By name alone, because old notes keep their links when a repository moves to another owner. */
export const isOwnRepository = (repository: string, own: OwnRepository): boolean =>
  own.repository === null || [nameOf(own.repository), ...own.otherNames].includes(nameOf(repository));

/** The value that occurs most often, with all its occurrences. */
export function commonest(values: string[]): string[] {
  const groups = [...groupBy(values, (value) => value.toLowerCase()).values()];
  return groups.reduce((most, group) => (group.length > most.length ? group : most), []);
}

const linkedIn = (text: string, pattern: RegExp): string[] =>
  Array.from(text.matchAll(pattern), (match) => match[1] ?? '');

function likeliestRepository(
  text: string,
  referenced: string[],
  checkout: string | undefined,
): Pick<OwnRepository, 'repository' | 'evidence'> {
  const votes = commonest([...referenced, ...linkedIn(text, HISTORY_LINK)]);
  const bareReferences = text.match(/[ (]#\d/g)?.length ?? 0;
  if (votes[0] && votes.length * 20 >= bareReferences) return { repository: votes[0], evidence: 'own-links' };
  // A few links in passing may as well lead to the bugs of other projects.
  const passing = commonest(linkedIn(text, PASSING_LINK));
  const bullets = text.match(/^[-*+] /gm)?.length ?? 0;
  const pulls = linkedIn(text, CLOSING_PULL_LINK).filter((repository) => repository === passing[0]);
  const areOwn = pulls.length > 1 || passing.length > bullets / 4;
  if (passing[0] && areOwn && passing.length > Math.max(1, bareReferences))
    return { repository: passing[0], evidence: 'many-notes' };
  return checkout
    ? { repository: checkout, evidence: 'checkout' }
    : { repository: passing[0] ?? null, evidence: 'guess' };
}

/** The repositories that release headings link to, the newest release's first. A renamed project has several. */
function repositoriesOfReleases(text: string): string[] {
  const links = [...text.matchAll(RELEASE_LINK)].flatMap(([, written = '', repository = '']) => {
    const version = toVersion(written);
    return version && isComparable(version) ? [{ version, repository }] : [];
  });
  return unique(
    links.sort((a, b) => compareReleases(b.version, a.version)).map(({ repository }) => repository),
  );
}

/** Finds the repository that a changelog's references lead to, unless one is configured. */
export function findOwnRepository(
  text: string,
  { repository: configured, checkout }: ParseOptions,
): OwnRepository {
  const references = [...text.matchAll(OWN_LINK)];
  const highestNumber = references.reduce(
    (highest, [, shown, , number]) => (shown === number ? Math.max(highest, Number(number)) : highest),
    0,
  );
  const numbers = Uint32Array.from(text.match(/#[1-9]\d{0,8}\b/g) ?? [], (found) =>
    Number(found.slice(1)),
  ).sort();
  const referenced = references.map((match) => match[2] ?? '');
  const { repository, evidence } = configured
    ? { repository: withoutGitSuffix(configured), evidence: 'own-links' as const }
    : likeliestRepository(text, referenced, checkout);

  const ofReleases = repositoriesOfReleases(text);
  const names = unique(ofReleases.map(nameOf));
  const isRenamed = names.length > 1 && names.includes(nameOf(repository ?? ''));
  return {
    repository:
      (isRenamed && !configured ? ofReleases[0] : repository)?.replace('//www.git', '//git') ?? null,
    evidence,
    otherNames: isRenamed ? names : [],
    highestNumber,
    usualNumber: numbers[(numbers.length - 1) >> 1] ?? 0,
  };
}

/** Where a bare "#12" or "!12" leads, if this file can tell. Only here is a merge request known from an issue. */
export function bareReferenceUrl(
  sign: string,
  number: string,
  { repository, evidence }: OwnRepository,
): string | null {
  if (!repository || evidence === 'guess') return null;
  if (sign === '!' && !isGitHub(repository)) return `${repository}/-/merge_requests/${number}`;
  return evidence === 'own-links' ? referenceUrl(repository, number) : null;
}
