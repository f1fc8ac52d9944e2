import type { Line } from '../../core/derive/lines';
import type { Release } from '../../core/model';
import { formatDate } from '../../view/dates';
import { html, type Content, type SafeHtml } from '../../view/html';
import { percent } from './scale';

const DAY_MS = 86_400_000;
const MOST_TICKS = 6;
/** The share of the width left free at each end, for a bar's round cap and a tick's label. */
const MARGIN = 0.04;

/** A line with all its releases, those without notes too. */
export interface TimedLine extends Pick<Line, 'endOfLife' | 'support'> {
  releases: Pick<Release, 'version' | 'date' | 'prerelease'>[];
}

/** A column of a table. Each row draws its own part, so the bars cannot drift from the rows. */
export interface Timeline {
  axis: SafeHtml;
  rowOf(line: TimedLine): SafeHtml;
  legend: string;
}

type Scale = (day: string) => string;

const daysOf = ({ releases }: TimedLine): string[] => releases.flatMap(({ date }) => date ?? []).sort();

/** The first days of evenly spaced months or years between two days. */
export function ticksBetween(first: string, last: string): { day: string; label: string }[] {
  const monthOf = (day: string): number => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7)) - 1;
  const least = (monthOf(last) - monthOf(first)) / MOST_TICKS;
  const step = [1, 3, 6].find((months) => months >= least) ?? Math.ceil(least / 12) * 12;
  const ticks = [];
  for (let month = Math.ceil((monthOf(first) + 1) / step) * step; month <= monthOf(last); month += step) {
    const year = String(Math.floor(month / 12)).padStart(4, '0');
    const day = `${year}-${String((month % 12) + 1).padStart(2, '0')}-01`;
    ticks.push({ day, label: month % 12 === 0 ? year : formatDate(day).slice(0, 3) });
  }
  return ticks;
}

function bar(line: TimedLine, at: Scale): Content {
  const days = daysOf(line);
  const [first] = days;
  if (!first) return null;
  const last = [...days, line.endOfLife ?? first].sort().at(-1) ?? first;
  const marks = line.releases.map(
    ({ version, date, prerelease }) =>
      date &&
      !prerelease &&
      html`<circle cx="${at(date)}" cy="50%" r="2"><title>${version}, ${formatDate(date)}</title></circle>`,
  );
  return html`<g${line.support === 'end-of-life' && html` class="past"`}><line x1="${at(first)}" x2="${at(last)}" y1="50%" y2="50%"/>${marks}</g>`;
}

/** Each line as a bar from its first release to its end of life. Null when too few releases have dates. */
export function timeline(lines: TimedLine[], today: string): Timeline | null {
  const released = lines.flatMap(daysOf);
  if (new Set(released).size < 2) return null;
  const ends = lines.flatMap(({ endOfLife }) => endOfLife ?? []);
  const days = [...released, ...ends].sort();
  const [first = today, last = today] = [days[0], days.at(-1)];
  const span = Math.max(Date.parse(last) - Date.parse(first), DAY_MS);
  const at: Scale = (day) =>
    percent(MARGIN + ((Date.parse(day) - Date.parse(first)) / span) * (1 - 2 * MARGIN));
  const ticks = ticksBetween(first, last);
  const hasToday = first < today && today < last;
  const rule = (day: string, name?: string): SafeHtml =>
    html`<line${name && html` class="${name}"`} x1="${at(day)}" x2="${at(day)}" y2="100%"/>`;
  return {
    axis: html`<svg aria-hidden="true">${ticks.map(({ day, label }) => html`<text x="${at(day)}" y="62%">${label}</text>`)}</svg>`,
    rowOf: (line) =>
      html`<svg aria-hidden="true">${[ticks.map(({ day }) => rule(day)), bar(line, at), hasToday && rule(today, 'today')]}</svg>`,
    legend: `A dot is a release.${ends.length > 0 ? ' A bar runs to the end of support.' : ''}${hasToday ? ' The dashed line is today.' : ''}`,
  };
}
