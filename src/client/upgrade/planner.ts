import { planDependencies } from '../../core/derive/upgrade/dependencies';
import { NO_FILTER } from '../../core/derive/upgrade/filter';
import { segmentKeysFor, startPlan, type Plan } from '../../core/derive/upgrade/plan';
import { RangeProblem, readRange } from '../../core/derive/upgrade/range';
import { Urls } from '../../core/urls';
import { html, type SafeHtml } from '../../view/html';
import { keepPlaceFromNowOn, keptPlace, returnTo, type Place } from '../place';
import { isPlainClick } from '../plain-click';
import { queryOf, readAddress, type Request } from './address';
import { Checklists } from './checklist';
import { OutdatedPage } from './downloads';
import { FileCheck } from './file-check';
import { filterIn } from './filters';
import * as messages from './messages';
import { PlanView } from './plan-view';
import { catalog, downloads, releaseHistory } from './site-data';
import { planLink } from './summary';

/** The upgrade page. Every control changes the address, and the page is then drawn from the address. */
export class UpgradePlanner extends HTMLElement {
  readonly #urls = new Urls(this.dataset.base ?? '');
  readonly #checklists = new Checklists(this.#urls.base, this.dataset.siteBase);
  readonly #files = new FileCheck(this, this.#urls);
  readonly #output = this.querySelector('[data-plan]') as HTMLElement;
  readonly #title = document.title;
  #request = readAddress();
  #view: PlanView | undefined;
  #turn = 0;

  connectedCallback(): void {
    this.addEventListener('submit', (event) => this.#onSubmit(event));
    this.addEventListener('input', (event) => this.#onInput(event.target as HTMLInputElement));
    this.addEventListener('click', (event) => this.#onClick(event));
    this.addEventListener('focusin', () => this.#offerVersions(), { once: true });
    addEventListener('popstate', () => this.#follow());
    addEventListener('beforeprint', () => this.#unfold());
    addEventListener('storage', () => this.#view?.checklist.show());
    keepPlaceFromNowOn(() => this.#view?.lists.shown);
    this.#follow();
  }

  #field = (name: 'from' | 'to' | 'q'): HTMLInputElement =>
    this.querySelector(`input[name=${name}]`) as HTMLInputElement;

  #addressOf = (changes: Partial<Request>): string =>
    this.#urls.upgrade(queryOf({ ...this.#request, ...changes }));

  #go(address: string, replace = false): void {
    const isSame = address === location.pathname + location.search;
    history[replace || isSame ? 'replaceState' : 'pushState'](null, '', address);
    this.#follow();
  }

  #follow(): void {
    const [before, now] = [this.#request, readAddress()];
    this.#request = now;
    this.#checklists.name = now.checklist;
    if (!this.#view || before.from !== now.from || before.to !== now.to) void this.#plan();
    // A jump to a section changes only the hash, and must not fold the lists up again.
    else if (JSON.stringify({ ...before, checklist: now.checklist }) !== JSON.stringify(now)) {
      this.#view.refilter(now);
      this.#announce(this.#view.tally);
    } else this.#view.checklist.show();
  }

  async #plan(): Promise<void> {
    const turn = ++this.#turn;
    const { from, to } = this.#request;
    const place = keptPlace();
    this.#view = undefined;
    this.#files.setPlan(undefined);
    document.title = this.#title;
    for (const side of ['from', 'to'] as const)
      Object.assign(this.#field(side), { value: this.#request[side], ariaInvalid: null });
    if (!from) return this.#say(messages.welcome(releaseHistory, this.#urls));
    try {
      const range = readRange(releaseHistory, from, to);
      const downloading = downloads.material(segmentKeysFor(range));
      this.#say(messages.loading(range), true);
      const finishPlan = startPlan(catalog, releaseHistory, range);
      const material = await downloading;
      if (turn !== this.#turn) return;
      // The lists of dependencies are large and stand last, so the first screen does not wait for them.
      const [lists, plan] = [downloads.dependencyLists(), finishPlan(material)];
      const whole = lists.then((all) => ({ ...plan, ...planDependencies(releaseHistory, range, all) }));
      await this.#present(plan, whole, place);
    } catch (error) {
      if (turn !== this.#turn) return;
      this.#view = undefined;
      this.#say(this.#explain(error));
    }
  }

  async #present(plan: Plan, whole: Promise<Plan>, place: Place | null): Promise<void> {
    const scene = {
      overview: catalog,
      urls: this.#urls,
      retarget: (to: string) => this.#addressOf({ to }),
      openChecklist: (checklist: string) => this.#go(this.#addressOf({ checklist })),
      exporter: this.dataset.exporter ?? '',
    };
    const view = (this.#view = new PlanView(this.#output, plan, scene, this.#checklists, this.#request));
    document.title = `${plan.from.version} to ${plan.to.version} · ${this.#title}`;
    await view.open(whole);
    if (view !== this.#view) return;
    this.#files.setPlan(plan);
    if (place) {
      view.lists.showAsMany(place.shown);
      returnTo(place);
    }
    // The browser looked for the section before it was there.
    else document.getElementById(location.hash.slice(1))?.scrollIntoView();
    this.#output.ariaBusy = 'false';
    this.#announce(view.tally);
  }

  #explain(error: unknown): SafeHtml {
    if (error instanceof OutdatedPage)
      return messages.reload('The site was updated after this page was opened.');
    if (!(error instanceof RangeProblem)) {
      console.error(error);
      return messages.retry();
    }
    const { from, to } = this.#request;
    if (error.side) this.#field(error.side).ariaInvalid = 'true';
    const swap = planLink(this.#addressOf({ from: to, to: from }), `Plan ${to} to ${from}`);
    return messages.problem(error.message, !error.side && swap);
  }

  #say(message: SafeHtml, busy = false): void {
    this.#output.innerHTML = String(message);
    this.#output.ariaBusy = String(busy);
    this.#announce('');
  }

  #announce(text: string): void {
    this.querySelector('[data-announce]')?.replaceChildren(text);
  }

  #offerVersions(): void {
    const options = releaseHistory.releases
      .toReversed()
      .map(({ version }) => html`<option value="${version}"></option>`);
    this.querySelector('datalist')?.insertAdjacentHTML('beforeend', options.join(''));
  }

  #onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    if (this.#output.contains(form)) return;
    this.#go(this.#addressOf({ from: this.#field('from').value.trim(), to: this.#field('to').value.trim() }));
  }

  #onInput(input: HTMLInputElement): void {
    if (!input.form?.matches('[data-filters]')) return;
    // Back undoes a typed filter as a whole, not letter by letter.
    const isStillTyping = input.name === 'q' && this.#request.text !== '';
    this.#go(this.#addressOf(filterIn(input.form)), isStillTyping);
  }

  #onClick(event: MouseEvent): void {
    const control = (event.target as Element).closest<HTMLElement>('[data-do], [data-show], [data-replan]');
    if (!control) return;
    if (control instanceof HTMLAnchorElement) {
      if (!isPlainClick(event)) return;
      event.preventDefault();
      this.#go(control.pathname + control.search);
      this.#refocus();
    } else if (control.dataset.show) void this.#view?.lists.showMore(control);
    else this.#do(control);
  }

  /** For when the control that was used has gone with the old plan. */
  #refocus(): void {
    this.querySelector<HTMLElement>('form button')?.focus();
  }

  #focus(selector: string): void {
    this.querySelector<HTMLElement>(selector)?.focus();
  }

  #unfold(): void {
    this.#view?.lists.showAll();
    for (const fold of this.querySelectorAll<HTMLDetailsElement>(':is([data-plan], [data-findings]) details'))
      fold.open ||= !fold.closest('[data-filters]');
  }

  #do(control: HTMLElement): void {
    const [view, uses] = [this.#view, this.#files.report];
    const commands: Record<string, () => unknown> = {
      copy: () => view?.export('copy', { uses }),
      // The name of a checklist means nothing in another browser.
      'copy-short': () =>
        view?.export('copy', { uses, linkBack: location.origin + this.#addressOf({ checklist: '' }) }),
      download: () => view?.export('download', { uses }),
      print: () => print(),
      reload: () => location.reload(),
      retry: () => {
        void this.#plan();
        this.#refocus();
      },
      unfilter: () => {
        this.#go(this.#addressOf(NO_FILTER));
        this.#field('q').focus();
      },
      forget: () => this.#files.forget(),
      recheck: () => this.#files.check(),
      'first-action': () => this.#focus('[data-action]'),
    };
    commands[control.dataset.do ?? '']?.();
  }
}
