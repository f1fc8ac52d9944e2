import type { Line } from '../../core/derive/lines';
import { counted } from '../../core/words';
import { dateTag } from '../../view/dates';
import { html, link, type SafeHtml } from '../../view/html';
import { supportStatus } from '../../view/support';
import { timeline, type TimedLine } from '../charts/timeline';
import { newestWithoutNotes } from '../models/lines';
import { listedByLine } from '../models/release-route';
import type { ProjectSite } from '../sites';

function sizeOf({ releases }: Line): string {
  const changes = new Set(releases.flatMap(({ entries }) => entries.map(({ change }) => change)));
  return `${counted(changes.size, 'change')} in ${counted(releases.length, 'release')}`;
}

/** A row for each line: its newest release, its support and, if asked for, its bar on a timeline. */
export function linesTable({ book, urls }: ProjectSite, lines: Line[], withTimeline = false): SafeHtml {
  const timed = (line: Line): TimedLine => ({
    ...line,
    releases: (listedByLine(book).get(line.name) ?? []).map(({ release }) => release),
  });
  const chart = withTimeline ? timeline(lines.map(timed), book.project.today) : null;
  const hasDates = lines.some(({ latest }) => latest.date);
  const hasSupport = lines.some(({ support }) => support !== 'unknown');
  function row(line: Line): SafeHtml {
    const { name, latest } = line;
    const unnoted = newestWithoutNotes(book, line);
    const newest = unnoted ?? latest.version;
    const date = unnoted ? (book.project.released[unnoted] ?? null) : latest.date;
    return html`<tr>${[
      html`<th scope="row"><a class="text-ink" href="${urls.line(name)}">${name}</a></th>`,
      html`<td>${link(urls.release(newest), newest)}${unnoted && html` <small>notes to ${link(urls.release(latest.version), latest.version)}</small>`}</td>`,
      html`<td class="text-muted">${!hasDates ? sizeOf(line) : date ? dateTag(date) : 'Not known'}</td>`,
      hasSupport && html`<td>${supportStatus(line)}</td>`,
      chart && html`<td class="chart timeline">${chart.rowOf(timed(line))}</td>`,
    ]}</tr>`;
  }
  const heads = [
    ['Line', 'Newest', hasDates ? 'Released' : 'Holds', hasSupport && 'Status'].map(
      (head) => head && html`<th>${head}</th>`,
    ),
    chart && html`<th class="chart timeline"><span class="sr-only">Timeline</span>${chart.axis}</th>`,
  ];
  return html`<table class="data-table lines-table"><thead><tr>${heads}</tr></thead><tbody>${lines.map(row)}</tbody></table>${chart && html`<p class="timeline-legend">${chart.legend}</p>`}`;
}
