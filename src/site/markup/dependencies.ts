import type { LineDependencies, ModuleInLine } from '../../core/derive/dependencies/by-line';
import type { ModuleHistory, Run } from '../../core/derive/dependencies/histories';
import type { Release } from '../../core/model';
import { dateTag } from '../../view/dates';
import { html, link, type Content, type SafeHtml } from '../../view/html';
import { urls } from '../book';

const releaseLink = ({ version }: Release): SafeHtml => link(urls.release(version), version);

const moduleCell = (module: string): SafeHtml =>
  html`<th scope="row">${link(urls.dependency(module), module)}</th>`;

const versionTag = ({ version, change }: Run): SafeHtml =>
  version
    ? html`<samp>${version}</samp>`
    : html`<span class="text-muted">${version === undefined ? 'Not stated' : change ? 'Removed' : 'Not used'}</span>`;

function changeOf({ change, debut, first }: Run): Content {
  if (!change) return null;
  const from = html`<samp>${change.from}</samp>`;
  const what = change.from === null ? 'Added' : html`${change.to === null ? 'Was' : 'From'} ${from}`;
  const when = debut ? html`First in ${releaseLink(debut)}` : first.date && dateTag(first.date);
  return [
    change.url ? html`<a href="${change.url}">${what}</a>` : what,
    when && html`<small>${when}</small>`,
  ];
}

/** Releases, their version, and the change that brought it. */
export function runRow(run: Run): SafeHtml {
  const { first, last } = run;
  const range = [releaseLink(first), last !== first && html` to ${releaseLink(last)}`];
  return html`<tr><th scope="row">${range}</th><td>${versionTag(run)}</td><td>${changeOf(run)}</td></tr>`;
}

/** A module, the last version that a changelog gives it, and the release that last changed it. */
export function latestRow({ module, runs, listedIn }: ModuleHistory): SafeHtml {
  const latest = runs.findLast(({ version }) => version !== undefined);
  const changed = runs.findLast(({ change, version }) => change && version === latest?.version);
  const known = latest && latest !== runs.at(-1) && html`<small>as of ${latest.last.version}</small>`;
  const release = changed?.first ?? listedIn.at(-1);
  const version = latest?.version
    ? [versionTag(latest), known]
    : html`<span class="text-muted">Removed</span>`;
  return html`<tr data-row>${moduleCell(module)}<td>${version}</td><td>${release && releaseLink(release)}</td></tr>`;
}

/** A module, its version in the line's first release, and what later releases of the line made of it. */
export function lineRow({ module, runs }: ModuleInLine, { line, releases }: LineDependencies): SafeHtml {
  const [opening] = runs.filter(({ first }) => first.line !== line || first === releases[0]);
  const later = runs
    .filter((run) => run !== opening)
    .map((run) => html`<div>${versionTag(run)} from ${releaseLink(run.first)}</div>`);
  const was = opening?.first === releases[0] && opening?.change;
  const news = was && html`<small>${was.from === null ? 'new' : `was ${was.from}`}</small>`;
  return html`<tr data-row>${moduleCell(module)}<td>${opening && versionTag(opening)}${news}</td><td>${later}</td></tr>`;
}

export const releaseLinks = (releases: Release[]): Content =>
  releases.map((release, at) => [at > 0 && ', ', releaseLink(release)]);
