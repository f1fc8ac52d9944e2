import { unique } from '../../core/collections';
import {
  changesIn,
  filterChanges,
  NO_FILTER,
  PLAN_FACETS,
  type PlanFacet,
  type PlanFilter,
} from '../../core/derive/upgrade/filter';
import type { Plan } from '../../core/derive/upgrade/plan';
import { countValues, readFilter } from '../../core/filter/model';
import { filterName, valueLabel } from '../../core/filter/names';
import type { Grouping } from '../../core/model';
import { withCommas } from '../../core/words';
import { html, type Content, type SafeHtml } from '../../view/html';

/** Drawn once for a plan, so that the focus stays put while filters change. `showFilter` fills it in. */
export function filterForm(plan: Plan, filter: PlanFilter, grouping: Grouping | null): SafeHtml {
  const changes = changesIn(plan).map(({ change }) => change);
  const fold = (facet: PlanFacet): Content => {
    const options = unique([...countValues(changes, {}, facet).keys(), ...filter[facet]])
      .map((value) => ({ value, label: valueLabel(facet, value, grouping) }))
      .sort((a, b) => (a.label.toLowerCase() < b.label.toLowerCase() ? -1 : 1));
    if (options.length === 0 || (facet === 'sig' && !grouping)) return null;
    const name = filterName(facet, grouping);
    return html`<details class="fold" ${filter[facet].length > 0 && 'open'}><summary>${name} <span class="count" data-chosen="${facet}"></span></summary><div class="plan-facet" role="group" aria-label="${name}">${options.map(
      ({ value, label }) =>
        html`<label><input type="checkbox" name="${facet}" value="${value}"><span>${label}</span> <span class="count"></span></label>`,
    )}</div></details>`;
  };
  return html`<form class="plan-filters" data-filters aria-label="Filters"><label class="grid"><span class="eyebrow">Filter the changes</span><input class="field" type="text" name="q" placeholder="Words or a number" autocomplete="off" autocapitalize="off" spellcheck="false"></label>${PLAN_FACETS.map(fold)}</form>`;
}

export function filterIn(form: HTMLFormElement): PlanFilter {
  const data = new FormData(form);
  return { ...readFilter(data, PLAN_FACETS), text: String(data.get('q') ?? '') };
}

/** Each count is of what its box adds, given the other facets and the text. */
export function showFilter(root: HTMLElement, plan: Plan, filter: PlanFilter): void {
  const form = root.querySelector('[data-filters]');
  if (!form) return;
  const text = form.querySelector<HTMLInputElement>('[name=q]');
  if (text && text.value !== filter.text) text.value = filter.text;
  const matching = filterChanges(changesIn(plan), { ...NO_FILTER, text: filter.text }).map(
    ({ change }) => change,
  );
  for (const facet of PLAN_FACETS) {
    const counts = countValues(matching, filter, facet);
    for (const box of form.querySelectorAll<HTMLInputElement>(`[name=${facet}]`)) {
      box.checked = filter[facet].includes(box.value);
      box.parentElement?.lastElementChild?.replaceChildren(withCommas(counts.get(box.value) ?? 0));
    }
    const chosen = filter[facet].length;
    form.querySelector(`[data-chosen=${facet}]`)?.replaceChildren(chosen > 0 ? `${chosen} chosen` : '');
  }
}
