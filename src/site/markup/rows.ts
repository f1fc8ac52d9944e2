import type { DependencyChange, Download, Release } from '../../core/model';
import type { Urls } from '../../core/urls';
import { counted } from '../../core/words';
import { dateTag } from '../../view/dates';
import { html, link, type SafeHtml } from '../../view/html';

export const YANKED = html` <span class="flag danger">Yanked</span>`;

export function releaseItem(
  urls: Urls,
  { version, date, prerelease, yanked, entries, line }: Release,
): SafeHtml {
  const name = line ? version : counted(entries.length, 'note');
  return html`<li><a href="${urls.release(version)}"${prerelease && html` class="text-muted"`}>${name}</a> ${yanked ? YANKED : dateTag(date)}</li>`;
}

/** Only the modules of a numbered release are sure to have a history. */
export function dependencyRow(
  urls: Urls,
  { module, from, to, url }: DependencyChange,
  hasHistory: boolean,
): SafeHtml {
  const target = to ?? html`<small>removed</small>`;
  return html`<tr><td>${hasHistory ? link(urls.dependency(module), module) : module}</td><td>${from ?? html`<small>new</small>`}</td><td>${url ? link(url, target) : target}</td></tr>`;
}

export const downloadRow = ({ name, url, details }: Download): SafeHtml =>
  html`<tr><td>${url ? link(url, name) : name}</td>${details.map((detail) => html`<td><samp>${detail}</samp></td>`)}</tr>`;
