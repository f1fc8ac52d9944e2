import type { NameEvent } from '../core/derive/effects/event';
import { groupRemovals, remarksOn } from '../core/derive/effects/wording';
import { prName } from '../core/names';
import type { Urls } from '../core/urls';
import { html, link, type SafeHtml } from './html';

function row(event: NameEvent, urls: Urls): SafeHtml {
  const { name, replacement, newDefault, release, anchor, prs, record } = event;
  const source =
    anchor === undefined
      ? html`<span>from ${record}</span>`
      : link(urls.entry(release, anchor), prs[0] ? prName(prs[0]) : 'note');
  return html`<li class="py-0.5"><code>${name}</code>${
    replacement &&
    html` <span aria-hidden="true">→</span><span class="sr-only">replaced by</span> <code>${replacement}</code>`
  }${newDefault && ` now ${newDefault}`} <span class="text-label text-muted">${remarksOn(event).map((remark) => `${remark} · `)}${source}</span></li>`;
}

/** Removed names by their type, and changed defaults. Each leads to its note, or names its record. */
export const removalList = (events: NameEvent[], urls: Urls): SafeHtml =>
  html`<dl class="text-sm/6 wrap-anywhere" data-removals>${groupRemovals(events).map(
    (group) =>
      html`<div class="grid gap-x-4 border-b border-rule py-2 sm:grid-cols-[9rem_minmax(0,1fr)]"><dt class="py-0.5 font-semibold">${group.heading}</dt><dd><ul>${group.events.map((event) => row(event, urls))}</ul></dd></div>`,
  )}</dl>`;
