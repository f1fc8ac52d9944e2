import { escapeMarkdown, markdownLink } from '../../core/export/markdown';
import { counted } from '../../core/words';
import { newestRelease } from '../models/overview';
import type { ProjectSite, Site } from '../sites';

export const projectsJson = (projects: ProjectSite[]): string =>
  JSON.stringify({
    projects: projects.map(({ folder, book, urls }) => ({
      name: folder,
      title: book.project.title,
      repository: book.project.repository,
      path: urls.home(),
      newest: newestRelease(book)?.version ?? null,
    })),
  });

/** Leads a language model to each project's own llms.txt. */
export function projectsLlmsText({ frame, origin }: Site, projects: ProjectSite[]): string {
  const items = projects.map(({ book, urls }) => {
    const label = escapeMarkdown(book.project.title);
    return `- ${markdownLink(label, origin + urls.llmsText())}: ${counted(book.releases.length, 'release')}`;
  });
  const blocks = [
    `# ${escapeMarkdown(frame.fullTitle)}`,
    `> The notes of ${counted(projects.length, 'project')}. Each has its own versions and its own llms.txt.`,
    '## Projects',
    items.join('\n'),
  ];
  return `${blocks.join('\n\n')}\n`;
}
