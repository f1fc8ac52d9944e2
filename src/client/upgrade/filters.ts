import { groupBy, unique } from '../../core/collections';
import type { PlannedChange } from '../../core/derive/upgrade/changes';
import {
  FACETS,
  facetValues,
  filterChanges,
  type Facet,
  type Filter,
} from '../../core/derive/upgrade/filter';
import type { Plan } from '../../core/derive/upgrade/plan';
import type { Grouping } from '../../core/model';
import { filterName, valueLabel } from '../../core/query/labels';
import { withCommas } from '../../core/words';
import { html, type Content, type SafeHtml } from '../../view/html';

export const changesIn = (plan: Plan): PlannedChange[] =>
  [plan.gained, plan.lost, plan.unconfirmed, plan.alreadyHave].flat();

const byValue = (changes: PlannedChange[], facet: Facet): Map<string, PlannedChange[]> =>
  groupBy(changes, ({ change }) => facetValues(change, facet));

/** Drawn once for a plan, so that the focus stays put while filters change. `showFilter` fills it in. */
export function filterForm(plan: Plan, filter: Filter, grouping: Grouping | null): SafeHtml {
  const changes = changesIn(plan);
  const fold = (facet: Facet): Content => {
    const options = unique([...byValue(changes, facet).keys(), ...filter[facet]])
      .map((value) => ({ value, label: valueLabel(facet, value, grouping) }))
      .sort((a, b) => (a.label.toLowerCase() < b.label.toLowerCase() ? -1 : 1));
    if (options.length === 0 || (facet === 'sig' && !grouping)) return null;
    const name = filterName(facet, grouping);
    return html`<details class="fold" ${filter[facet].length > 0 && 'open'}><summary>${name} <span class="count" data-chosen="${facet}"></span></summary><div class="plan-facet" role="group" aria-label="${name}">${options.map(
      ({ value, label }) =>
        html`<label><input type="checkbox" name="${facet}" value="${value}"><span>${label}</span> <span class="count"></span></label>`,
    )}</div></details>`;
  };
  return html`<form data-filters aria-label="Filters"><label class="grid"><span class="eyebrow">Filter the changes</span><input class="field" type="text" name="q" placeholder="Words or a number" autocomplete="off" autocapitalize="off" spellcheck="false"></label>${FACETS.map(fold)}</form>`;
}

export function readFilter(form: HTMLFormElement): Filter {
  const data = new FormData(form);
  const values = (name: string): string[] => data.getAll(name).map(String);
  return { sig: values('sig'), kind: values('kind'), area: values('area'), text: values('q').join() };
}

/** Each count is of what its box adds, given the other facets and the text. */
export function showFilter(root: HTMLElement, plan: Plan, filter: Filter): void {
  const form = root.querySelector('[data-filters]');
  if (!form) return;
  const text = form.querySelector<HTMLInputElement>('[name=q]');
  if (text && text.value !== filter.text) text.value = filter.text;
  const matching = filterChanges(changesIn(plan), { sig: [], kind: [], area: [], text: filter.text });
  for (const facet of FACETS) {
    const groups = byValue(filterChanges(matching, { ...filter, text: '', [facet]: [] }), facet);
    for (const box of form.querySelectorAll<HTMLInputElement>(`[name=${facet}]`)) {
      box.checked = filter[facet].includes(box.value);
      const count = groups.get(box.value)?.length ?? 0;
      box.parentElement?.lastElementChild?.replaceChildren(withCommas(count));
    }
    const chosen = filter[facet].length;
    form.querySelector(`[data-chosen=${facet}]`)?.replaceChildren(chosen > 0 ? `${chosen} chosen` : '');
  }
}
