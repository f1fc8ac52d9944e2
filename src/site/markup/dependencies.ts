import type { LineDependencies, ModuleInLine } from '../../core/derive/dependencies/by-line';
import type { ModuleHistory, Run } from '../../core/derive/dependencies/histories';
import type { Release } from '../../core/model';
import type { Urls } from '../../core/urls';
import { dateTag } from '../../view/dates';
import { html, link, type Content, type SafeHtml } from '../../view/html';

const releaseLink = (urls: Urls, { version }: Release): SafeHtml => link(urls.release(version), version);

/** A narrow screen breaks a long name after a slash. */
const moduleCell = (urls: Urls, module: string): SafeHtml =>
  html`<th scope="row"><a href="${urls.dependency(module)}">${module.split('/').map((part, at) => [at > 0 && html`/<wbr>`, part])}</a></th>`;

const versionTag = ({ version, change }: Run): SafeHtml =>
  version
    ? html`<samp>${version}</samp>`
    : html`<span class="text-muted">${version === undefined ? 'Not stated' : change ? 'Removed' : 'Not used'}</span>`;

function changeOf(urls: Urls, { change, debut, first }: Run): Content {
  if (!change) return null;
  const from = html`<samp>${change.from}</samp>`;
  const what = change.from === null ? 'Added' : html`${change.to === null ? 'Was' : 'From'} ${from}`;
  const when = debut ? html`First in ${releaseLink(urls, debut)}` : first.date && dateTag(first.date);
  return [
    change.url ? html`<a href="${change.url}">${what}</a>` : what,
    when && html`<small>${when}</small>`,
  ];
}

/** Releases, their version, and the change that brought it. */
export function runRow(urls: Urls, run: Run): SafeHtml {
  const { first, last } = run;
  const range = [releaseLink(urls, first), last !== first && html` to ${releaseLink(urls, last)}`];
  return html`<tr><th scope="row">${range}</th><td>${versionTag(run)}</td><td>${changeOf(urls, run)}</td></tr>`;
}

/** The last that the changelogs tell of a module. */
export const latestRun = ({ runs }: ModuleHistory): Run | undefined =>
  runs.findLast(({ version }) => version !== undefined);

/** A module, its latest version, and the release that brought it. `newestLine` is the last with any list. */
export function latestRow(urls: Urls, history: ModuleHistory, newestLine: string | undefined): SafeHtml {
  const latest = latestRun(history);
  const changed = history.runs.findLast(({ change, version }) => change && version === latest?.version);
  const release = changed?.first ?? history.listedIn.at(-1);
  const version = latest?.version
    ? [
        versionTag(latest),
        latest.last.line !== newestLine && html`<small>as of ${latest.last.version}</small>`,
      ]
    : html`<span class="text-muted">Removed</span>`;
  return html`<tr data-row>${moduleCell(urls, history.module)}<td>${version}</td><td>${release && releaseLink(urls, release)}</td></tr>`;
}

/** A module, its version as the line opened, and what later releases of the line made of it. */
export function lineRow(
  urls: Urls,
  { module, runs }: ModuleInLine,
  { line, releases }: LineDependencies,
): SafeHtml {
  const versions = runs.map((run) => {
    const { first, change } = run;
    const isLater = first.line === line && first !== releases[0];
    const news = first === releases[0] && change && (change.from === null ? 'new' : `was ${change.from}`);
    return html`<div>${versionTag(run)} ${isLater ? html`since ${releaseLink(urls, first)}` : news && html`<span class="text-label text-muted">${news}</span>`}</div>`;
  });
  return html`<tr data-row>${moduleCell(urls, module)}<td>${versions}</td></tr>`;
}

export const releaseLinks = (urls: Urls, releases: Release[]): Content =>
  releases.map((release, at) => [at > 0 && ', ', releaseLink(urls, release)]);
