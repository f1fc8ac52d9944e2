import type { PlannedChange } from '../../core/derive/upgrade/changes';
import type { Plan } from '../../core/derive/upgrade/plan';
import * as words from '../../core/derive/upgrade/wording';
import { withCommas } from '../../core/words';
import { entryCard } from '../../view/card';
import { html, type Content, type SafeHtml } from '../../view/html';
import type { Lists } from './lists';
import type { Scene } from './summary';

export interface SectionScene extends Scene {
  lists: Lists;
  /** The plan before it was filtered. */
  whole: Plan;
  /** Only the first few actions are wanted, to fill the first screen. */
  isPreview: boolean;
}

export interface Heading {
  id: string;
  heading: string;
  count: number;
}

export interface Section extends Heading {
  /** Listed under the section in the contents. */
  parts?: Heading[];
  body: () => Content;
}

export const count = (amount: number): SafeHtml => html`<span class="count">${withCommas(amount)}</span>`;

export const about = (text: Content): Content =>
  text && html`<p class="mb-2 max-w-3xl text-sm/6 text-muted">${text}</p>`;

export const subheading = ({ id, heading, count: amount }: Heading): SafeHtml =>
  html`<h3 id="${id}" class="mt-8 border-b border-rule pb-1.5 text-lg">${heading} ${count(amount)}</h3>`;

export const noMatch = (shown: unknown[], all: unknown[]): Content => about(words.hiddenSentence(shown, all));

export function card(planned: PlannedChange, { urls, overview }: Scene): SafeHtml {
  const remark = words.remarkOn(planned);
  return html`<div>${remark && html`<p class="flag ${planned.hadIn ? 'good' : 'danger'} relative z-1 -mb-2.5 pt-3 normal-case">${remark}</p>`}${entryCard(planned.change, { urls, grouping: overview.grouping })}</div>`;
}

/** The `first` cards of a list, and the buttons that show the rest. */
export function cards(name: string, changes: PlannedChange[], first: number, scene: SectionScene): SafeHtml {
  const { id, items, more } = scene.lists.add(name, changes, first, (planned) => card(planned, scene));
  return html`<div class="long-list" data-list="${id}">${items}</div>${more}`;
}
