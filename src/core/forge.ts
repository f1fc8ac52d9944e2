import type { Project, Source } from './model';

export const withoutGitSuffix = (repository: string): string => repository.replace(/\/?(\.git)?\/?$/, '');

export const isGitHub = (repository: string): boolean => /^https?:\/\/github\./.test(repository);

/** Where "#123" leads. GitHub goes on from /pull/ to an issue of that number; other forges mean an issue. */
export function referenceUrl(repository: string, number: string): string {
  const section = isGitHub(repository) ? 'pull' : repository.includes('gitlab') ? '-/issues' : 'issues';
  return `${withoutGitSuffix(repository)}/${section}/${number}`;
}

/** The address of a line of the input, if its file is in the project's repository on GitHub or GitLab. */
export function sourceAddress(
  { sourceFolders }: Pick<Project, 'sourceFolders'>,
  { file, line }: Source,
): string | undefined {
  const folder = sourceFolders?.find(({ prefix }) => file.startsWith(prefix));
  if (!folder) return undefined;
  const { prefix, repository, revision, path } = folder;
  const section = isGitHub(repository) ? 'blob' : repository.includes('gitlab') && '-/blob';
  const name = (path + file.slice(prefix.length)).split('/').map(encodeURIComponent).join('/');
  // Rendered Markdown has no line numbers.
  return section ? `${repository}/${section}/${revision}/${name}?plain=1#L${line}` : undefined;
}
