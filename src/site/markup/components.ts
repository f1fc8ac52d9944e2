import type { Release, ReleaseComponent } from '../../core/model';
import type { Urls } from '../../core/urls';
import { html, link, type Content, type SafeHtml } from '../../view/html';

type Statement = NonNullable<ReleaseComponent['stated']>;

const NOT_STATED = html`<span class="text-muted">Not stated</span>`;

const noteLink = (urls: Urls, { release, anchor }: Statement): SafeHtml =>
  link(urls.entry(release, anchor), release);

const nameCell = (urls: Urls, name: string): SafeHtml =>
  html`<th scope="row">${link(urls.component(name), name)}</th>`;

/** A component in one release: its version, what that was before, and the note that tells it. */
export function componentRow(
  urls: Urls,
  { name, version, stated, previous, changed }: ReleaseComponent,
): SafeHtml {
  const was = changed && previous && html` <small>was ${previous}</small>`;
  const lastKnown = !version && stated && `${stated.version} in `;
  return html`<tr data-row>${nameCell(urls, name)}<td>${version ? (changed ? html`<b>${version}</b>` : version) : NOT_STATED}${was}</td><td>${stated && [lastKnown, noteLink(urls, stated)]}</td></tr>`;
}

/** A component as a line opened, and after each change. The releases come oldest first. */
const stepsIn = (releases: Release[], name: string): ReleaseComponent[] =>
  releases.flatMap(({ components }, index) =>
    (components ?? []).filter((each) => each.name === name && each.stated && (each.changed || index === 0)),
  );

/** A component's versions through one line, each linked to its note. */
export function componentSteps(urls: Urls, releases: Release[], name: string): Content {
  const steps = stepsIn(releases, name).flatMap(({ stated }) => stated ?? []);
  if (steps.length === 0) return NOT_STATED;
  return steps.map(
    (stated) =>
      html`<span class="component-step">${stated.version} <small>in ${noteLink(urls, stated)}</small></span> `,
  );
}
