import { actionsAmong } from '../../core/derive/upgrade/changes';
import { changesIn, filterPlan, isNarrowed, type PlanFilter } from '../../core/derive/upgrade/filter';
import type { Plan } from '../../core/derive/upgrade/plan';
import { filterSentence } from '../../core/derive/upgrade/wording';
import { counted, withCommas } from '../../core/words';
import { html } from '../../view/html';
import type { Checklists } from './checklist';
import { ChecklistView } from './checklist-view';
import { exportPlan } from './export';
import type { MarkdownJob } from './export-worker';
import { fill } from './fill';
import { filterForm, showFilter } from './filters';
import { Lists } from './lists';
import { sectionsOf } from './sections';
import { figures, summary, type Scene } from './summary';

/** Long enough for a frame to reach the screen. */
const PAINT_MS = 30;

/** One plan on the page, under a filter that may change. */
export class PlanView {
  lists: Lists;
  readonly checklist: ChecklistView;
  /** What the lists hold, for a screen reader. */
  tally = '';
  readonly #root: HTMLElement;
  #plan: Plan;
  readonly #scene: Scene;
  #filter: PlanFilter;

  constructor(root: HTMLElement, plan: Plan, scene: Scene, checklists: Checklists, filter: PlanFilter) {
    this.#root = document.createElement('div');
    root.replaceChildren(this.#root);
    this.#plan = plan;
    this.#scene = scene;
    this.#filter = filter;
    this.checklist = new ChecklistView(
      this.#root,
      checklists,
      actionsAmong(plan.gained).map(({ change }) => change),
      scene.openChecklist,
    );
    this.lists = this.#newLists();
    const details = html`<div class="with-sidebar mt-6 lg:mt-12"><div class="sidebar"><nav class="link-list mb-5 max-lg:hidden" aria-label="Parts of the plan" data-contents></nav><div data-filter-place></div></div><div data-sections></div></div>`;
    const hasDetails = plan.path.length + plan.fixedLater.length + plan.known.unconfirmed.length > 0;
    this.#root.innerHTML = String(html`${summary(plan, scene)}${hasDetails && details}`);
  }

  /** The first drawing. All that lies below the first screen waits until that is painted, and for the `whole` plan. */
  async open(whole: Promise<Plan>): Promise<void> {
    this.#draw(true);
    // A tab in the background gets no frames.
    const painted =
      document.hidden || new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, PAINT_MS)));
    [this.#plan] = await Promise.all([whole, painted]);
    // Another plan may have taken its place meanwhile.
    if (!this.#root.isConnected) return;
    // An export made sooner would lack the dependencies.
    this.#root.querySelector('.plan-exports')?.removeAttribute('inert');
    fill(this.#root, '.plan-figures', figures(this.#plan, this.#scene));
    this.#show(this.#filter);
  }

  /** The lists change their length, so the section that was being read is brought back. */
  refilter(filter: PlanFilter): void {
    const sections = [...this.#root.querySelectorAll('[data-sections] .section')];
    const reading = sections.findLast((section) => section.getBoundingClientRect().top < innerHeight / 4);
    this.#show(filter);
    if (reading)
      (document.getElementById(reading.id) ?? this.#root.querySelector('[data-sections]'))?.scrollIntoView();
  }

  async export(how: 'copy' | 'download', more: Pick<MarkdownJob, 'uses' | 'linkBack'>): Promise<void> {
    const { exporter, overview } = this.#scene;
    const job = { plan: this.#plan, overview, filter: this.#filter, marks: this.checklist.marks(), ...more };
    fill(this.#root, '[data-export-result]', await exportPlan(how, exporter, job));
  }

  /** An action that a list unfolds may be marked already. */
  #newLists = (): Lists => new Lists(this.#root, () => this.checklist.show());

  #show(filter: PlanFilter): void {
    this.#filter = filter;
    this.#draw(false);
    if (!this.#root.querySelector('[data-filters]'))
      fill(this.#root, '[data-filter-place]', filterForm(this.#plan, filter, this.#scene.overview.grouping));
    showFilter(this.#root, this.#plan, filter);
  }

  #draw(isPreview: boolean): void {
    const filter = this.#filter;
    this.lists = this.#newLists();
    const [whole, plan] = [this.#plan, filterPlan(this.#plan, filter)];
    const { body, contents } = sectionsOf(plan, { ...this.#scene, whole, lists: this.lists, isPreview });
    const total = counted(changesIn(whole).length, 'change');
    const tally = isNarrowed(filter) ? `${withCommas(changesIn(plan).length)} of ${total}` : total;
    const filtered =
      isNarrowed(filter) &&
      html`<div class="notice mt-0 flex flex-wrap items-center justify-between gap-x-4 gap-y-2 text-sm wrap-anywhere"><p><strong>${tally}.</strong> ${filterSentence(filter, this.#scene.overview.grouping)}</p><button type="button" class="button" data-do="unfilter">Clear filters</button></div>`;
    fill(this.#root, '[data-sections]', html`${filtered}<div>${body}</div>`);
    fill(this.#root, '[data-contents]', contents);
    this.checklist.show();
    this.tally = `${whole.from.version} to ${whole.to.version}: ${tally}.`;
  }
}
