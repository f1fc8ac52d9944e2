import type { Proposal } from '../../core/derive/proposals';
import { sigTitle } from '../../core/names';
import { counted, listed } from '../../core/words';
import { html, link, type Content, type SafeHtml } from '../../view/html';
import { statusOf, type PlannedStage } from '../models/proposals';
import type { ProjectSite } from '../sites';
import { timelineStop } from './gates';

export function plannedStop({ stage, line, reached }: PlannedStage): SafeHtml {
  const isMet = reached.includes(line);
  const outcome = isMet
    ? 'Its gate agrees'
    : reached.length > 0 && `Its gate says ${listed(reached).join('')}`;
  return timelineStop(stage, line, [isMet ? null : 'Planned', outcome], isMet);
}

/** The SIG that owns a proposal, as a link if the site has its page. */
export function ownerOf({ book, urls }: ProjectSite, { record }: Proposal): Content {
  const { grouping } = book.project;
  if (!record?.sig) return null;
  const hasPage = grouping && Object.hasOwn(grouping.labels, record.sig);
  return hasPage ? link(urls.sig(record.sig), sigTitle(record.sig, grouping)) : `sig-${record.sig}`;
}

/** The first cell holds all that the row can be filtered by. */
export function proposalRow(site: ProjectSite, proposal: Proposal): SafeHtml {
  const { number, record, notes } = proposal;
  const name = link(site.urls.kep(number), [html`<span>KEP-${number}</span> `, record?.title]);
  const owner = ownerOf(site, proposal);
  return html`<li data-row><div>${name}${owner && html` <small>${owner}</small>`}</div><small>${statusOf(proposal)}</small><small>${notes.length > 0 && counted(notes.length, 'note')}</small></li>`;
}
