import type { Library, LibraryProject } from '../core/library';
import type { Book } from '../core/model';
import { Urls } from '../core/urls';
import { overviewFrame, projectFrame, type Frame } from './frame';
import type { AssetName, Hosting } from './hosting';

/** The pages under one address: a project's, or those that several projects share. */
export interface Site {
  /** Its folder below the root, if it is one project of several. */
  folder: string | undefined;
  urls: Urls;
  origin: string;
  hosting: Hosting;
  frame: Frame;
  /** The projects that it covers. */
  projects: LibraryProject[];
}

export interface ProjectSite extends Site {
  book: Book;
}

export interface Sites {
  /** The overview of several projects, or else the only project. */
  root: Site | ProjectSite;
  projects: ProjectSite[];
  all: (Site | ProjectSite)[];
}

export const assetAddress = ({ hosting }: Site, name: AssetName): string =>
  hosting.base + hosting.assets[name];

export function sitesOf(library: Library, hosting: Hosting): Sites {
  const hasSeveral = library.projects.length > 1;
  const shared = { origin: hosting.origin, hosting };
  const rootUrls = new Urls(hosting.base);
  const projects = library.projects.map((project): ProjectSite => {
    const folder = hasSeveral ? project.name : undefined;
    const urls = rootUrls.project(folder);
    const frame = projectFrame(project, urls, rootUrls);
    return { ...shared, folder, urls, frame, projects: [project], book: project.book };
  });
  const [first] = projects;
  if (first && !hasSeveral) return { root: first, projects, all: projects };
  const frame = overviewFrame(library, rootUrls);
  const root = { ...shared, folder: undefined, urls: rootUrls, frame, projects: library.projects };
  return { root, projects, all: [root, ...projects] };
}
