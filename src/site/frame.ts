import { memoize } from '../core/collections';
import { hasCves } from '../core/derive/security/cves';
import { canPlan } from '../core/derive/upgrade/known-releases';
import { hasDependencies, hasGates } from '../core/derive/views';
import type { Book, Project } from '../core/model';
import { urls } from './book';

interface NavigationLink {
  name: string;
  href: string;
}

/** What every page shows of the project. It holds nothing that changes with each release or day. */
export interface Frame extends Pick<Project, 'title' | 'logo' | 'notice' | 'repository' | 'grouping'> {
  navigation: NavigationLink[];
}

export const frameOf = memoize((book: Book): Frame => {
  const { title, logo, notice, repository, grouping } = book.project;
  const navigation = [
    { name: 'Releases', href: urls.releases() },
    grouping && { name: grouping.plural, href: urls.sigs() },
    canPlan(book) && { name: 'Upgrade', href: urls.upgrade() },
    hasCves(book) && { name: 'Security', href: urls.security() },
    hasGates(book) && { name: 'Gates', href: urls.gates() },
    hasDependencies(book) && { name: 'Dependencies', href: urls.dependencies() },
  ].filter((link) => !!link);
  return { title, logo, notice, repository, grouping, navigation };
});
