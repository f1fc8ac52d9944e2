import type { Line } from '../../core/derive/lines';
import { formatDate } from '../../view/dates';
import { html, type SafeHtml } from '../../view/html';
import { percent } from './scale';

/** As tall as the head and the rows of the table that it stands beside. */
const HEAD = 33;
const ROW = 37;
const DAY_MS = 86_400_000;
const MOST_TICKS = 6;
/** The share of the width that the lines' names take, left of the oldest bar. */
const NAME_ROOM = 0.12;

type Scale = (day: string) => number;

const daysOf = ({ releases }: Line): string[] => releases.flatMap(({ date }) => date ?? []).sort();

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

function row(line: Line, y: number, at: Scale): SafeHtml {
  const days = daysOf(line);
  const [first] = days;
  if (!first) return html`<text x="50%" y="${y + 4}">${line.name} has no dates</text>`;
  const last = [...days, line.endOfLife ?? first].sort().at(-1) ?? first;
  const isLive = line.support !== 'end-of-life';
  const marks = line.releases.map(
    ({ version, date, prerelease }) =>
      date &&
      !prerelease &&
      html`<circle cx="${percent(at(date))}" cy="${y}" r="2"><title>${version}, ${formatDate(date)}</title></circle>`,
  );
  return html`<g${!isLive && html` class="past"`}><text x="${percent(at(first))}" dx="-12" y="${y + 4}">${line.name}</text><line x1="${percent(at(first))}" x2="${percent(at(last))}" y1="${y}" y2="${y}"/>${marks}</g>`;
}

/** Each line as a bar from its first release to its end of life. Null when too few releases have dates. */
export function timeline(lines: Line[], today: string): SafeHtml | null {
  const released = lines.flatMap(daysOf);
  if (new Set(released).size < 2) return null;
  const ends = lines.flatMap(({ endOfLife }) => endOfLife ?? []);
  const days = [...released, ...ends].sort();
  const [first = today, last = today] = [days[0], days.at(-1)];
  const span = Math.max(Date.parse(last) - Date.parse(first), DAY_MS);
  const at: Scale = (day) => NAME_ROOM + ((Date.parse(day) - Date.parse(first)) / span) * (0.97 - NAME_ROOM);
  const height = HEAD + ROW * lines.length;
  const rule = (day: string, label: string, y: number): SafeHtml =>
    html`<line x1="${percent(at(day))}" x2="${percent(at(day))}" y1="${HEAD}" y2="${height}"/><text x="${percent(at(day))}" y="${y}">${label}</text>`;
  const summary = `Timeline of the lines ${lines.at(-1)?.name} to ${lines[0]?.name}, from ${formatDate(first)} to ${formatDate(last)}`;
  return html`<figure class="chart timeline"><svg height="${height + 18}" role="img" aria-label="${summary}">${[
    ticksBetween(first, last).map(({ day, label }) => rule(day, label, HEAD - 12)),
    lines.map((line, index) => row(line, HEAD + ROW * index + 18, at)),
    first < today && today < last && html`<svg class="today">${rule(today, 'Today', height + 14)}</svg>`,
  ]}</svg><figcaption>A dot is a release.${ends.length > 0 && ' A bar runs to the end of support.'}</figcaption></figure>`;
}
