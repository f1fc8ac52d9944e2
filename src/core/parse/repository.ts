import { groupBy } from '../collections';

/** Which references are the project's own. */
export interface Home {
  repository: string | null;
  /** False when only a few passing links suggest the repository; no link is then made up from it. */
  isCertain: boolean;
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
const PASSING_LINK = new RegExp(`(${REPOSITORY})(?:/-)?/(?:pull|issues|merge_requests)/`, 'gi');

/** The repository and number of a link to a pull request, merge request or issue. */
export function referenceAt(url: string): { repository: string; number: string } | null {
  const [, repository, number] = REFERENCE_URL.exec(url) ?? [];
  return repository && number ? { repository, number } : null;
}

const nameOf = (repository: string): string =>
  repository.slice(repository.lastIndexOf('/') + 1).toLowerCase();

/** By name alone, because old notes keep their links when a repository moves to another owner. */
export const isHome = (repository: string, home: Home): boolean =>
  home.repository === null || nameOf(repository) === nameOf(home.repository);

/** The value that occurs most often, with all its occurrences. */
export function commonest(values: string[]): string[] {
  const groups = [...groupBy(values, (value) => value.toLowerCase()).values()];
  return groups.reduce((most, group) => (group.length > most.length ? group : most), []);
}

export const withoutGitSuffix = (repository: string): string => repository.replace(/(\.git)?\/?$/, '');

/** Finds the repository that a changelog's references lead to, unless one is configured. */
export function findHome(text: string, configured: string | undefined): Home {
  const linked = (pattern: RegExp): string[] => Array.from(text.matchAll(pattern), (match) => match[1] ?? '');
  const references = [...text.matchAll(OWN_LINK)];
  const highestNumber = references.reduce(
    (highest, [, shown, , number]) => (shown === number ? Math.max(highest, Number(number)) : highest),
    0,
  );
  const numbers = Uint32Array.from(text.match(/#[1-9]\d{0,8}\b/g) ?? [], (found) =>
    Number(found.slice(1)),
  ).sort();
  const scale = { highestNumber, usualNumber: numbers[(numbers.length - 1) >> 1] ?? 0 };
  if (configured) return { repository: withoutGitSuffix(configured), isCertain: true, ...scale };

  const votes = commonest([...references.map((match) => match[2] ?? ''), ...linked(HISTORY_LINK)]);
  const bareReferences = text.match(/[ (]#\d/g)?.length ?? 0;
  const isCertain = votes.length > 0 && votes.length * 20 >= bareReferences;
  const [repository = null] = isCertain ? votes : commonest(linked(PASSING_LINK));
  return { repository: repository?.replace('//www.git', '//git') ?? null, isCertain, ...scale };
}

/** Where a bare "#12" or "!12" leads. GitHub sends a pull request's address on to the issue of that number. */
export function referenceUrl(sign: string, number: string, { repository, isCertain }: Home): string | null {
  if (!repository || !isCertain) return null;
  if (sign === '!') return `${repository}/-/merge_requests/${number}`;
  return `${repository}${repository.includes('gitlab') ? '/-/issues' : '/pull'}/${number}`;
}
