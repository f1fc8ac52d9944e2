import type { Appearance } from '../../core/derive/changes';
import { releaseName } from '../../core/names';
import { groupBy } from '../../core/collections';
import { entryCard } from '../../view/card';
import { dateTag } from '../../view/dates';
import { html, type Content, type SafeHtml } from '../../view/html';
import { digestGlance } from '../models/glance';
import { noteCard, noteSections } from '../models/release';
import type { Digest } from '../models/sigs';
import type { ProjectSite } from '../sites';
import { glancePanel } from './glance';
import { notesBody } from './sections';

/** A SIG's changes in a line, by kind. */
export function digestView({ book, urls }: ProjectSite, { slug, line, notes, page }: Digest): SafeHtml {
  const cards = page.items.map((note) => noteCard(book, note));
  const opening = page.number === 1 && glancePanel(digestGlance(book, line.item, notes), urls, notes.length);
  return notesBody(
    { opening, sections: noteSections(cards), cards },
    { urls, grouping: book.project.grouping, underSig: slug },
  );
}

/** Some of a SIG's changes, under their releases. */
export function notesByRelease({ book, urls }: ProjectSite, sig: string, notes: Appearance[]): Content {
  const options = { urls, grouping: book.project.grouping, underSig: sig, underRelease: true };
  return [...groupBy(notes, ({ release }) => release)].map(
    ([{ version, date }, own]) =>
      html`<section class="section long-list"><h2><a class="text-ink" href="${urls.filteredRelease(version, { sig })}">${releaseName(version)}</a> <span class="count ml-3">${dateTag(date)}</span></h2>${own.map((note) => entryCard(noteCard(book, note), options))}</section>`,
  );
}
