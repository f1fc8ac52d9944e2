// The files of a site that need no layout. They are written on another thread while Astro renders the pages.
import { prFileJson, prFilesOf } from '../core/answers/pr-api';
import { linesOf } from '../core/derive/lines';
import { knownPrsOf } from '../core/derive/shipping';
import { releaseJson, releasesJson } from '../core/export/api';
import { NO_SIG } from '../core/urls';
import { llmsText, openSearch } from './exports/discovery';
import { lineFeed, releasesFeed, securityFeed, sharedFeed, sigFeed } from './exports/feed';
import { projectsJson, projectsLlmsText } from './exports/projects';
import { gatesJson, securityJson } from './exports/records-api';
import { releaseMarkdown, releaseOutline } from './exports/release-markdown';
import { wholeDocument } from './markup/chrome';
import { prView } from './markup/pr';
import { prPage } from './models/pr';
import { sigsOf } from './models/sigs';
import type { ProjectSite, Sites } from './sites';

/** An address, and what makes the file there when it is asked for. */
export type SiteFile = [address: string, text: () => string];

function* projectFiles(site: ProjectSite): Generator<SiteFile> {
  const { book, urls } = site;
  yield [urls.releasesJson(), () => releasesJson(book)];
  for (const file of prFilesOf(book)) yield [urls.prsJson(file), () => prFileJson(book, file)];
  yield [urls.gatesJson(), () => gatesJson(book)];
  yield [urls.securityJson(), () => securityJson(book)];
  yield [urls.llmsText(), () => llmsText(site)];
  yield [urls.releasesFeed(), () => releasesFeed(site)];
  yield [urls.securityFeed(), () => securityFeed(site)];
  for (const line of linesOf(book)) yield [urls.lineFeed(line.name), () => lineFeed(site, line)];
  for (const { slug } of sigsOf(book))
    if (slug !== NO_SIG) yield [urls.sigFeed(slug), () => sigFeed(site, slug)];
  for (const release of book.releases) {
    yield [urls.releaseJson(release.version), () => releaseJson(release)];
    yield [urls.releaseMarkdown(release.version), () => releaseMarkdown(site, releaseOutline(book, release))];
  }
}

/** JSON, Markdown and feeds. */
export function* dataFiles({ root, projects, all }: Sites): Generator<SiteFile> {
  for (const site of projects) yield* projectFiles(site);
  // The format needs a whole address, so a site that does not know its own has no such file.
  for (const site of all) if (site.origin) yield [site.urls.openSearch(), () => openSearch(site)];
  if (projects.length === 1) return;
  yield [root.urls.projectsJson(), () => projectsJson(projects)];
  yield [root.urls.llmsText(), () => projectsLlmsText(root, projects)];
  yield [root.urls.releasesFeed(), () => sharedFeed(root, projects)];
}

/** What routes/pr/[pr].astro renders. These pages are most of a large site, and Astro would take them one by one. */
export function* prPageFiles({ projects }: Sites): Generator<SiteFile> {
  for (const site of projects)
    for (const pr of knownPrsOf(site.book)) {
      const address = site.urls.pr(pr);
      const text = (): string => {
        const page = prPage(site.book, pr);
        const { title, description } = page;
        return String(wholeDocument(site, { title, description, short: true }, address, prView(site, page)));
      };
      yield [`${address}index.html`, text];
    }
}
