export const withoutGitSuffix = (repository: string): string => repository.replace(/\/?(\.git)?\/?$/, '');

export const isGitHub = (repository: string): boolean => /^https?:\/\/github\./.test(repository);

/** Where "#123" leads. GitHub goes on from /pull/ to an issue of that number; other forges mean an issue. */
export function referenceUrl(repository: string, number: string): string {
  const section = isGitHub(repository) ? 'pull' : repository.includes('gitlab') ? '-/issues' : 'issues';
  return `${withoutGitSuffix(repository)}/${section}/${number}`;
}
