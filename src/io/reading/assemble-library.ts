import path from 'node:path';
import type { ProjectConfig } from '../../core/config';
import { prevailing, repositoryOf } from '../../core/derive/assemble/project';
import { buildBook, type BookContext } from '../../core/derive/book';
import { recogniseProjects } from '../../core/derive/projects/recognise';
import type { Diagnostic } from '../../core/diagnostics';
import type { Library, LibraryProject } from '../../core/library';
import type { ParsedFile } from '../../core/parsed';
import { knownSettingsOf } from '../config/known-projects';
import { isNamed, noSuchProject, type InputGroup, type Inputs } from '../inputs';
import { brandingOf, type Attachments } from './branding';

export interface ParsedGroup extends InputGroup {
  surroundings: BookContext['surroundings'];
  files: { path: string; checkout?: string; parsed: ParsedFile }[];
}

/** All that one project's book is made from. */
export interface ProjectMaterial extends Omit<ParsedGroup, 'name' | 'files'> {
  name: string;
  files: ParsedFile[];
}

/** A configured project stays one. Files that are given with no such list are sorted into projects. */
function projectsIn(group: ParsedGroup, diagnostics: Diagnostic[]): ProjectMaterial[] {
  const { name, surroundings } = group;
  const all = group.files.map(({ parsed }) => parsed);
  if (name !== null) return [{ ...group, name, files: all, surroundings: { ...surroundings, name } }];

  const found = recogniseProjects(group.files.map((file) => ({ ...file, place: file.path.split(path.sep) })));
  if (found.projects.length === 0) return [{ ...group, name: surroundings.name, files: all }];
  diagnostics.push(...found.diagnostics);
  return found.projects.map((project) => {
    const files = project.files.map(({ parsed }) => parsed);
    const repository = prevailing(files, (file) => file.repository) ?? project.files[0]?.checkout ?? null;
    // The configured title is the whole site's.
    const config: ProjectConfig = { ...group.config, title: undefined };
    return { ...group, name: project.name, files, config, surroundings: { name: project.name, repository } };
  });
}

/** The projects that were asked for. */
export function chooseProjects(
  groups: ParsedGroup[],
  { project }: Inputs,
  diagnostics: Diagnostic[],
): ProjectMaterial[] {
  const all = groups.flatMap((group) => projectsIn(group, diagnostics));
  const chosen = project === undefined ? all : all.filter(isNamed(project));
  if (chosen.length > 0) return chosen;
  throw noSuchProject(
    project ?? '',
    all.map(({ name }) => name),
  );
}

export async function assembleLibrary(
  materials: ProjectMaterial[],
  { config }: Inputs,
  today: string,
  diagnostics: Diagnostic[],
): Promise<{ library: Library; attachments: Attachments }> {
  const attachments: Attachments = {};
  const projects: LibraryProject[] = [];
  for (const { name, files, ...material } of materials) {
    const context = { ...material, today };
    const known = await knownSettingsOf(repositoryOf(files, context));
    const built = buildBook(files, { ...context, config: { ...known, ...context.config } });
    diagnostics.push(...built.diagnostics);
    const branding = brandingOf(context.config, materials.length > 1 ? `${name}/` : '', attachments);
    projects.push({ name, book: built.book, branding });
  }
  const [first] = projects;
  const branding = first && projects.length === 1 ? first.branding : brandingOf(config, '', attachments);
  const library = { title: config.title ?? null, notice: config.notice ?? null, branding, projects };
  return { library, attachments };
}
