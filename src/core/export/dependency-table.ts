import type { DependencyChange } from '../model';
import { escapeMarkdown, linked, markdownTable } from './markdown';

export const dependencyTable = (changes: DependencyChange[]): string =>
  markdownTable([
    ['Module', 'From', 'To'],
    ...changes.map(({ module, from, to, url }) => [
      linked(module, url),
      escapeMarkdown(from ?? '(added)'),
      escapeMarkdown(to ?? '(removed)'),
    ]),
  ]);
