import type { Grouping } from '../../core/model';
import type { SearchProject } from '../../core/search/format';
import { labellerOf, sharedGrouping, type Labeller } from '../../core/search/projects';
import { PAGE_SIZE, queryOf, type SearchState } from '../../core/search/state';
import { Urls } from '../../core/urls';
import type { CardOptions } from '../card';

export interface ProjectView extends CardOptions {
  name: string;
  /** Null on a site of one project, where it goes without saying. */
  label: string | null;
}

/** The site that a search page belongs to. */
export class SearchSite {
  readonly origin: string;
  readonly urls: Urls;
  readonly grouping: Grouping | null;
  readonly labelOf: Labeller;
  readonly #projects: ProjectView[];

  /** `home` is the whole address of its home page. */
  constructor(home: string, projects: readonly SearchProject[]) {
    const { origin, pathname } = new URL(home);
    this.origin = origin;
    this.urls = new Urls(pathname);
    this.grouping = sharedGrouping(projects);
    this.labelOf = labellerOf(projects);
    this.#projects = projects.map(({ name, grouping }) =>
      projects.length > 1
        ? { name, grouping, urls: new Urls(this.urls.file(name)), label: this.labelOf('project', name) }
        : { name, grouping, urls: this.urls, label: null },
    );
  }

  projectOf({ project = 0 }: { project?: number }): ProjectView {
    const view = this.#projects[project];
    if (!view) throw new Error(`There is no project ${project}.`);
    return view;
  }

  /** The first page of a search. A link to it is followed without loading the page. */
  addressOf = (state: SearchState): string => this.urls.search(queryOf({ ...state, show: PAGE_SIZE }));
}
