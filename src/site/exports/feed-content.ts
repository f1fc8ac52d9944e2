import { groupBy } from '../../core/collections';
import { isKind, KINDS } from '../../core/kinds';
import type { Entry, Release } from '../../core/model';
import { prName } from '../../core/names';
import { counted } from '../../core/words';
import { html, link, type SafeHtml } from '../../view/html';
import { noteBody } from '../../view/note-body';
import { introductionOf } from '../models/brief';
import type { Publication } from './publication';

/** Of one item's notes. Those past it are counted, and left to the release's page. */
const MOST_CHARACTERS = 12_000;
const INTRODUCTION_LENGTH = 900;

const URGENT = 'Action required';
const OTHER = 'Other changes';
const HEADINGS: string[] = [URGENT, ...Object.values(KINDS).map(({ heading }) => heading), OTHER];

const headingOf = ({ actionRequired, kinds: [kind = ''] }: Entry): string =>
  actionRequired ? URGENT : isKind(kind) ? KINDS[kind].heading : OTHER;

/** The HTML of a release's item in a feed. */
export function contentOf({ urls, origin }: Publication, release: Release): string {
  const { version, entries, prose, yanked } = release;
  const bodyOf = (holder: { html: string }): SafeHtml => noteBody(holder, origin + urls.base);
  const byHeading = groupBy(entries, headingOf);
  const shown: { heading: string; item: SafeHtml }[] = [];
  let room = MOST_CHARACTERS;
  for (const entry of HEADINGS.flatMap((heading) => byHeading.get(heading) ?? [])) {
    const credit = link(
      origin + urls.entry(version, entry.anchor),
      entry.prs.map(prName).join(', ') || 'Link',
    );
    const item = html`<li>${entry.topic && html`<p><b>${entry.topic}</b></p>`}${bodyOf(entry)}${credit}</li>`;
    room -= String(item).length;
    if (room < 0) break;
    shown.push({ heading: headingOf(entry), item });
  }
  const sections = [...groupBy(shown, ({ heading }) => heading)].map(([heading, members]) => {
    const isOnlyOne = heading === OTHER && byHeading.size === 1;
    return html`${!isOnlyOne && html`<h2>${heading}</h2>`}<ul>${members.map(({ item }) => item)}</ul>`;
  });
  const introduction = introductionOf(release, INTRODUCTION_LENGTH);
  const rest = entries.length - shown.length;
  const onward = rest > 0 ? `${counted(rest, 'more note')} in the full release` : 'The full release';
  return String(
    html`${[
      yanked && html`<p><strong>This release was yanked.</strong></p>`,
      prose.filter(({ role }) => role === 'warning').map(bodyOf),
      introduction && bodyOf({ html: introduction }),
      sections,
      html`<p>${link(origin + urls.release(version), onward)}</p>`,
    ]}`,
  );
}
