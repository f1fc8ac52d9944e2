import { actionsAmong } from '../../core/derive/upgrade/changes';
import { filterPlan, isFiltering, type Filter } from '../../core/derive/upgrade/filter';
import type { Plan } from '../../core/derive/upgrade/plan';
import type { LineChange } from '../../core/derive/upgrade/segments';
import { filterSentence } from '../../core/derive/upgrade/wording';
import { counted, withCommas } from '../../core/words';
import { html, type Content } from '../../view/html';
import type { Checklist } from './checklist';
import { copyText, downloadText, writeMarkdown } from './export';
import { changesIn, filterForm, showFilter } from './filters';
import { Lists } from './lists';
import { reload } from './messages';
import { sectionsOf } from './sections';
import { summary, type Scene } from './summary';

/** Long enough for a frame to reach the screen. */
const PAINT_MS = 30;

/** One plan on the page, under a filter that may change. */
export class PlanView {
  lists: Lists;
  /** What the lists hold, for a screen reader. */
  tally = '';
  readonly #root: HTMLElement;
  readonly #plan: Plan;
  readonly #scene: Scene;
  readonly #checklist: Checklist;
  readonly #actions: Map<string, LineChange>;
  #filter: Filter;

  constructor(root: HTMLElement, plan: Plan, scene: Scene, checklist: Checklist, filter: Filter) {
    this.#root = root;
    this.#plan = plan;
    this.#scene = scene;
    this.#checklist = checklist;
    this.#filter = filter;
    this.#actions = new Map(actionsAmong(plan.gained).map(({ change }) => [change.id, change]));
    this.lists = new Lists(root);
    const details = html`<div class="with-sidebar mt-12"><div class="sidebar"><nav class="link-list mb-5 max-lg:hidden" aria-label="Parts of the plan" data-contents></nav><div data-filter-place></div></div><div data-sections></div></div>`;
    root.innerHTML = String(html`${summary(plan, scene)}${plan.path.length > 0 && details}`);
  }

  /** The first drawing. All that lies below the first screen waits until that is painted. */
  async open(): Promise<void> {
    const top = this.#root.firstElementChild;
    this.#draw(true);
    // A tab in the background gets no frames.
    if (!document.hidden)
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, PAINT_MS)));
    // Another plan may have taken its place meanwhile.
    if (top?.isConnected) this.#show(this.#filter);
  }

  /** The lists change their length, so the section that was being read is brought back. */
  refilter(filter: Filter): void {
    const sections = [...this.#root.querySelectorAll('[data-sections] .section')];
    const reading = sections.findLast((section) => section.getBoundingClientRect().top < innerHeight / 4);
    this.#show(filter);
    if (reading)
      (document.getElementById(reading.id) ?? this.#root.querySelector('[data-sections]'))?.scrollIntoView();
  }

  #show(filter: Filter): void {
    this.#filter = filter;
    this.#draw(false);
    if (!this.#root.querySelector('[data-filters]'))
      this.#fill('[data-filter-place]', filterForm(this.#plan, filter, this.#scene.overview.grouping));
    showFilter(this.#root, this.#plan, filter);
  }

  #draw(isPreview: boolean): void {
    const filter = this.#filter;
    this.lists = new Lists(this.#root);
    const [whole, plan] = [this.#plan, filterPlan(this.#plan, filter)];
    const scene = { ...this.#scene, whole, lists: this.lists, checklist: this.#checklist, isPreview };
    const { body, contents } = sectionsOf(plan, scene);
    const total = counted(changesIn(whole).length, 'change');
    const tally = isFiltering(filter) ? `${withCommas(changesIn(plan).length)} of ${total}` : total;
    const filtered =
      isFiltering(filter) &&
      html`<div class="notice mt-0 flex flex-wrap items-center justify-between gap-x-4 gap-y-2 text-sm wrap-anywhere"><p><strong>${tally}.</strong> ${filterSentence(filter, scene.overview.grouping)}</p><button type="button" class="button" data-do="unfilter">Clear filters</button></div>`;
    this.#fill('[data-sections]', html`${filtered}<div>${body}</div>`);
    this.#fill('[data-contents]', contents);
    this.showTicks();
    this.tally = `${whole.from.version} to ${whole.to.version}: ${tally}.`;
  }

  tick(id: string, done: boolean): void {
    const action = this.#actions.get(id);
    if (action) this.#checklist.set([action], done);
    this.showTicks();
  }

  /** Of this plan alone. */
  clearTicks(): void {
    this.#checklist.set([...this.#actions.values()], false);
    this.showTicks();
  }

  #done(): Set<string> {
    return new Set([...this.#actions.values()].filter(this.#checklist.isDone).map(({ id }) => id));
  }

  showTicks(): void {
    const done = this.#done();
    for (const box of this.#root.querySelectorAll<HTMLInputElement>('[data-action]'))
      box.checked = done.has(box.dataset.action ?? '');
    const memory = this.#checklist.remembers
      ? 'This browser remembers your ticks.'
      : 'This browser refuses to store your ticks.';
    this.#fill(
      '[data-progress]',
      html`<strong class="text-ink">${done.size} of ${this.#actions.size} done.</strong> <span class="print:hidden">${memory}</span>`,
    );
  }

  async export(how: 'copy' | 'download'): Promise<void> {
    const { exporter, overview } = this.#scene;
    const markdown = writeMarkdown(exporter, [this.#plan, overview, this.#filter, this.#done()]);
    const { from, to } = this.#plan;
    let result: Content;
    try {
      if (how === 'copy') result = await copyText(markdown);
      else downloadText(`upgrade-${from.version}-to-${to.version}.md`, await markdown);
    } catch {
      result = reload(
        'The exporter could not be downloaded. Try again, or reload in case the site was updated.',
      );
    }
    this.#fill('[data-export-result]', html`<div class="print:hidden">${result}</div>`);
  }

  #fill(selector: string, content: Content): void {
    const element = this.#root.querySelector(selector);
    if (element) element.innerHTML = String(html`${content}`);
  }
}
