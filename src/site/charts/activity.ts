import { counted, withCommas } from '../../core/words';
import { html, type SafeHtml } from '../../view/html';
import type { Activity } from '../models/sigs';
import { percent } from './scale';

const BAR_HEIGHT = 64;
const TOP = 16;
const MOST_LABELS = 7;

/** Any activity at all shows as at least a sliver. */
const heightOf = (count: number, most: number, full: number): number =>
  count === 0 ? 0 : Math.max(1, Math.round((count / most) * full));

const busiestOf = (activity: Activity[]): Activity | undefined =>
  activity.toSorted((a, b) => b.count - a.count)[0];

/** A bar for each line. Widths are percentages, so the text keeps its size on any screen. */
export function activityChart(activity: Activity[], hrefOf: (line: string) => string): SafeHtml {
  const busiest = busiestOf(activity);
  if (!busiest?.count || activity.length < 2) return html``;
  // A few lines get bars of ordinary width and leave the rest empty.
  const slot = 1 / Math.max(activity.length, MOST_LABELS);
  const labelStep = Math.ceil(activity.length / MOST_LABELS);
  const topOf = (count: number): number => TOP + BAR_HEIGHT - heightOf(count, busiest.count, BAR_HEIGHT);
  // A figure is wider than a narrow bar, and must clear its neighbours too.
  const reach = labelStep === 1 ? 0 : 1;
  const tallestNear = (index: number): number =>
    busiestOf(activity.slice(Math.max(0, index - reach), index + reach + 1))?.count ?? 0;
  const bars = activity.map(({ line, count }, index) => {
    const height = heightOf(count, busiest.count, BAR_HEIGHT);
    const middle = percent((index + 0.45) * slot);
    const hasFigure = labelStep === 1 || line === busiest.line;
    return [
      count > 0 &&
        html`<a href="${hrefOf(line)}" tabindex="-1"><title>${line}: ${counted(count, 'change')}</title><rect x="${percent(index * slot)}" y="${topOf(count)}" width="${percent(slot * 0.9)}" height="${height}"/></a>`,
      hasFigure && html`<text x="${middle}" y="${topOf(tallestNear(index)) - 4}">${count}</text>`,
      (activity.length - 1 - index) % labelStep === 0 &&
        html`<text x="${middle}" y="${TOP + BAR_HEIGHT + 16}">${line}</text>`,
    ];
  });
  const base = TOP + BAR_HEIGHT + 0.5;
  return html`<figure class="chart activity${labelStep === 1 && ' max-w-md'}"><svg height="${TOP + BAR_HEIGHT + 20}" aria-hidden="true">${bars}<line x2="100%" y1="${base}" y2="${base}"/></svg><figcaption>Changes in each line. The most, ${withCommas(busiest.count)}, are in ${busiest.line}.</figcaption></figure>`;
}

/** The same bars at the size of a word, as one path. */
export function sparkline(activity: Activity[]): SafeHtml {
  const most = busiestOf(activity)?.count ?? 0;
  const bars = activity.map(
    ({ count }, index) => count > 0 && `M${index * 4} 20v-${heightOf(count, most, 20)}h3V20z`,
  );
  return html`<svg class="sparkline" viewBox="0 0 ${activity.length * 4} 20" preserveAspectRatio="none" aria-hidden="true"><path d="${bars}"/></svg>`;
}
