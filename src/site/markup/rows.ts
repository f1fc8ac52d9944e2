import type { DependencyChange, Download } from '../../core/model';
import type { Urls } from '../../core/urls';
import { counted } from '../../core/words';
import { dateTag } from '../../view/dates';
import { html, link, type Content, type SafeHtml } from '../../view/html';
import type { ListedRelease } from '../models/release-route';

export const YANKED = html` <span class="flag danger">Yanked</span>`;

/** A longer list of modules starts folded. */
const MOST_MODULES_SHOWN = 12;

export function releaseItem(urls: Urls, { release, unnoted }: ListedRelease): SafeHtml {
  const { version, date, prerelease, yanked, entries, line } = release;
  const name = line ? version : counted(entries.length, 'note');
  const look = unnoted
    ? html` class="unnoted" title="No notes here"`
    : prerelease && html` class="text-muted"`;
  // With no date, its size tells a release from its neighbours.
  const size = line && !prerelease && !unnoted && html`<small>${counted(entries.length, 'note')}</small>`;
  return html`<li><a href="${urls.release(version)}"${look}>${name}</a> ${yanked ? YANKED : date ? dateTag(date) : size}</li>`;
}

/** Leads on to a line's newest release, and to the newest with notes if that is another. */
export function newestInLine(urls: Urls, line: string, withNotes?: string, withoutNotes?: string): Content {
  const newest = withoutNotes ?? withNotes;
  const notes = withoutNotes && [
    ' (',
    withNotes ? ['notes run to ', link(urls.release(withNotes), withNotes)] : 'no notes here',
    ')',
  ];
  return newest && html`<span>Newest in ${line}: ${link(urls.release(newest), newest)}${notes}</span>`;
}

function dependencyRow(urls: Urls, change: DependencyChange, hasHistory: boolean): SafeHtml {
  const { module, from, to, url } = change;
  const target = to ?? html`<small>removed</small>`;
  return html`<tr><td>${hasHistory ? link(urls.dependency(module), module) : module}</td><td>${from ?? html`<small>new</small>`}</td><td>${url ? link(url, target) : target}</td></tr>`;
}

/** Only the modules of a numbered release are sure to have a history. */
export function dependencyTable(urls: Urls, changes: DependencyChange[], hasHistories: boolean): SafeHtml {
  if (changes.length === 0) return html`<p class="text-muted">No module changed.</p>`;
  return html`<details class="fold"${changes.length <= MOST_MODULES_SHOWN && html` open`}><summary>${counted(changes.length, 'module')} added, changed or removed</summary><table class="data-table file-table"><thead><tr><th>Module</th><th>From</th><th>To</th></tr></thead><tbody>${changes.map((change) => dependencyRow(urls, change, hasHistories))}</tbody></table></details>`;
}

export const downloadRow = ({ name, url, details }: Download): SafeHtml =>
  html`<tr><td>${url ? link(url, name) : name}</td>${details.map((detail) => html`<td><samp>${detail}</samp></td>`)}</tr>`;
