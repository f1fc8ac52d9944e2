import { groupBy } from '../core/collections';
import type { NameEvent } from '../core/derive/effects/event';
import { groupRemovals, remarksOn } from '../core/derive/effects/wording';
import { prName } from '../core/names';
import type { Urls } from '../core/urls';
import { html, link, type Content, type SafeHtml } from './html';

function row(event: NameEvent, urls: Urls): SafeHtml {
  const { name, replacement, newDefault, release, anchor, prs } = event;
  const source =
    anchor === undefined ? [] : link(urls.entry(release, anchor), prs[0] ? prName(prs[0]) : 'note');
  const details = [remarksOn(event), source].flat().map((detail, index) => [index > 0 && ' · ', detail]);
  return html`<li class="py-0.5"><span class="mr-1.5"><code>${name}</code>${
    replacement &&
    html` <span aria-hidden="true">→</span><span class="sr-only">replaced by</span> <code>${replacement}</code>`
  }${newDefault && ` now ${newDefault}`}</span> <span class="text-label text-muted">${details}</span></li>`;
}

/** Those with a note come first. A record is named once, above all that only it tells of. */
function bySource(events: NameEvent[], urls: Urls): Content {
  const list = (some: NameEvent[]): Content =>
    some.length > 0 && html`<ul>${some.map((event) => row(event, urls))}</ul>`;
  const recorded = groupBy(events, ({ anchor, record }) =>
    anchor === undefined ? (record ?? 'a record') : [],
  );
  return [
    list(events.filter(({ anchor }) => anchor !== undefined)),
    [...recorded].map(
      ([record, own]) =>
        html`<p class="py-0.5 text-label text-muted not-first:mt-1.5">From ${record}:</p>${list(own)}`,
    ),
  ];
}

/** Removed names by their type, and changed defaults. Each leads to its note, or names its record. */
export const removalList = (events: NameEvent[], urls: Urls): SafeHtml =>
  html`<dl class="text-sm/6 wrap-anywhere" data-removals>${groupRemovals(events).map(
    (group) =>
      html`<div class="grid gap-x-4 border-rule py-2 not-last:border-b sm:grid-cols-[9rem_minmax(0,1fr)]"><dt class="py-0.5 font-semibold">${group.heading}</dt><dd>${bySource(group.events, urls)}</dd></div>`,
  )}</dl>`;
