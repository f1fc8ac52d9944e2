import type { Link } from '../core/config';
import { hasProposals } from '../core/derive/proposals';
import { hasCves } from '../core/derive/security/cves';
import { canPlan } from '../core/derive/upgrade/known-releases';
import { hasDependencies, hasGates } from '../core/derive/views';
import type { Branding, Library, LibraryProject } from '../core/library';
import type { Urls } from '../core/urls';

/** What surrounds every page of a site. */
export interface Frame {
  title: string;
  /** As in "Kubernetes release notes". */
  fullTitle: string;
  notice: string | null;
  /** Addresses of the publisher's own files. */
  logo: string | null;
  stylesheet: string | null;
  /** The site's own sections. */
  navigation: Link[];
  /** Links in the header that lead out of this site. */
  outward: Link[];
  footer: Link[];
}

const MOST_PROJECTS_IN_HEADER = 5;

const present = <T>(items: (T | false | null | '')[]): T[] => items.flatMap((item) => item || []);

const filesOf = ({ logo, stylesheet }: Branding, root: Urls): Pick<Frame, 'logo' | 'stylesheet'> => ({
  logo: logo && root.file(encodeURI(logo)),
  stylesheet: stylesheet && root.file(stylesheet),
});

const footerOf = (urls: Urls, json: string): Link[] => [
  { label: 'Search', href: urls.search() },
  { label: 'Atom feed', href: urls.releasesFeed() },
  { label: 'JSON', href: json },
];

export function projectFrame({ book, branding }: LibraryProject, urls: Urls, root: Urls): Frame {
  const { title, notice, repository, grouping } = book.project;
  return {
    title,
    fullTitle: `${title} release notes`,
    notice,
    ...filesOf(branding, root),
    navigation: present([
      { label: 'Releases', href: urls.releases() },
      // A list of one group is not worth a place here. The pages of its lines lead to it.
      grouping && Object.keys(grouping.labels).length > 1 && { label: grouping.plural, href: urls.sigs() },
      canPlan(book) && { label: 'Upgrade', href: urls.upgrade() },
      hasCves(book) && { label: 'Security', href: urls.security() },
      hasGates(book) && { label: 'Gates', href: urls.gates() },
      hasProposals(book) && { label: 'KEPs', href: urls.keps() },
      hasDependencies(book) && { label: 'Dependencies', href: urls.dependencies() },
    ]),
    outward: present([
      urls.base !== root.base && { label: 'All projects', href: root.home() },
      ...branding.links.header,
    ]),
    footer: present([
      ...footerOf(urls, urls.releasesJson()),
      repository && { label: 'Repository', href: repository },
      ...branding.links.footer,
    ]),
  };
}

export function overviewFrame({ title, notice, branding, projects }: Library, urls: Urls): Frame {
  const links = projects.map(({ name, book }) => ({
    label: book.project.title,
    href: urls.project(name).home(),
  }));
  return {
    title: title ?? 'Release notes',
    fullTitle: title ? `${title} release notes` : 'Release notes',
    notice,
    ...filesOf(branding, urls),
    navigation: links.length > MOST_PROJECTS_IN_HEADER ? [] : links,
    outward: branding.links.header,
    footer: [...footerOf(urls, urls.projectsJson()), ...branding.links.footer],
  };
}
