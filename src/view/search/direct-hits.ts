import { releaseName, sigTitle } from '../../core/names';
import type { FilterTarget, PageTarget, Target } from '../../core/search/data/lexicon';
import { PAGE_SIZE, type SearchState } from '../../core/search/state';
import { counted } from '../../core/words';
import { html, link, type Content } from '../html';
import type { ProjectView, SearchSite } from './site';

interface Description {
  href: string;
  name: string;
  about: string;
}

function describe({ type, id, title }: PageTarget, { urls, grouping }: ProjectView): Description {
  switch (type) {
    case 'release':
      return { href: urls.release(id), name: releaseName(id), about: 'Release notes' };
    case 'line':
      return { href: urls.line(id), name: id, about: 'Every release of the line' };
    case 'sig':
      return {
        href: urls.sig(id),
        name: grouping ? sigTitle(id, grouping) : id,
        about: 'Its changes, line by line',
      };
    case 'cve':
      return { href: urls.cve(id), name: id, about: 'What the releases say of it' };
    case 'gate':
      return { href: urls.gate(id), name: id, about: 'History of the feature gate' };
    case 'module':
      return { href: urls.dependency(id), name: id, about: 'Its version in each release' };
    case 'component':
      return { href: urls.component(id), name: id, about: 'Its version in each release' };
    case 'proposal':
      return { href: urls.kep(id), name: `KEP-${id}`, about: title ?? 'History of the proposal' };
  }
}

const hit = ({ href, name, about }: Description, more?: Content): Content =>
  html`<div class="direct-hit" data-direct-hit><a data-permalink href="${href}">${name}</a> <span>${about}</span> ${more}</div>`;

function pageHit(target: PageTarget, site: SearchSite): Content {
  const project = site.projectOf(target);
  const { about, ...page } = describe(target, project);
  const listing = site.urls.search({
    project: project.label === null ? [] : project.name,
    [target.type === 'sig' ? 'sig' : 'release']: target.id,
  });
  return hit(
    { ...page, about: project.label === null ? about : `${project.label} · ${about}` },
    target.changes ? link(listing, `List its ${counted(target.changes, 'change')}`) : null,
  );
}

function filterHit(
  { key, id, changes }: FilterTarget,
  { filters, sort }: SearchState,
  site: SearchSite,
): Content {
  const others = filters.filter((filter) => filter.key !== key);
  // Under other filters, the count of them all would promise too much.
  const amount = others.length > 0 ? 'the changes' : counted(changes, 'change');
  return hit({
    href: site.addressOf({ q: '', filters: [...others, { key, value: id }], sort, show: PAGE_SIZE }),
    name: site.labelOf(key, id),
    about: `List ${amount} with this label, whatever words they use`,
  });
}

/** Links to the pages and filters that a query names. */
export const directHits = (targets: readonly Target[], state: SearchState, site: SearchSite): Content =>
  targets.map((target) =>
    target.type === 'filter' ? filterHit(target, state, site) : pageHit(target, site),
  );
