import type { Mark } from '../../core/derive/upgrade/markdown-parts';
import type { LineChange } from '../../core/derive/upgrade/segments';
import { counted } from '../../core/words';
import { html, type SafeHtml } from '../../view/html';
import { part } from '../part';
import type { Checklists, Undo } from './checklist';
import { fill } from './fill';

/** What stands above the actions. `ChecklistView.show` fills it in. */
export const checklistBar = (): SafeHtml =>
  html`<div class="checklist-bar"><label><span>Checklist</span> <select class="field" data-checklist></select></label><button type="button" class="button" data-do="name-checklist" aria-expanded="false">New<span class="sr-only"> checklist</span></button><button type="button" class="button" data-do="untick">Clear ticks</button><button type="button" class="button" data-do="delete-checklist" hidden>Delete<span class="sr-only"> this checklist</span></button></div><form class="checklist-bar" data-new-checklist hidden><label><span>Name</span> <input class="field" name="name" placeholder="production" required pattern=".*\\S.*" maxlength="60" autocomplete="off"></label><button class="button">Create</button></form><div class="mt-2 text-sm/6 text-muted" role="status"><p data-progress></p><p class="print:hidden" data-undo></p></div>`;

/** One action: its box, its card, and the way to say that it does not apply. */
export function actionRow({ id, text }: LineChange, card: SafeHtml): SafeHtml {
  const name = text.slice(0, 100);
  return html`<div class="plan-action"><label><input type="checkbox" data-action="${id}"><span class="sr-only">Done: ${name}</span></label>${card}<button type="button" data-do="not-applicable" data-of="${id}" aria-pressed="false">Not applicable<span class="sr-only">: ${name}</span></button></div>`;
}

/** Answers the checklist's controls, and keeps it in step with what is stored. */
export class ChecklistView {
  readonly #root: HTMLElement;
  readonly #checklists: Checklists;
  readonly #actions: LineChange[];
  readonly #open: (name: string) => void;
  #undo: { what: string; run: Undo } | undefined;

  /** `root` must go with the plan, as the listeners stay on it. `open` goes to another checklist. */
  constructor(
    root: HTMLElement,
    checklists: Checklists,
    actions: LineChange[],
    open: (name: string) => void,
  ) {
    this.#root = root;
    this.#checklists = checklists;
    this.#actions = actions;
    this.#open = open;
    root.addEventListener('input', ({ target }) => this.#onInput(target as HTMLInputElement));
    root.addEventListener('click', ({ target }) => this.#onClick((target as Element).closest('button')));
    root.addEventListener('submit', ({ target }) => this.#onSubmit(target as HTMLFormElement));
  }

  marks = (): Map<string, Mark> => this.#checklists.marksOf(this.#actions);

  #mark(id: string | undefined, mark: Mark | null): void {
    this.#checklists.mark(
      this.#actions.filter((action) => action.id === id),
      mark,
    );
    this.#offerUndo(undefined);
  }

  #offerUndo(undo: { what: string; run: Undo } | undefined): void {
    this.#undo = undo;
    this.show();
  }

  #onInput(input: HTMLInputElement): void {
    if (input.matches('[data-action]')) this.#mark(input.dataset.action, input.checked ? 'done' : null);
    if (input.matches('[data-checklist]')) this.#open(input.value);
  }

  #onClick(button: HTMLElement | null): void {
    const command = button?.dataset.do;
    if (command === 'not-applicable')
      this.#mark(
        button?.dataset.of,
        button?.getAttribute('aria-pressed') === 'true' ? null : 'not-applicable',
      );
    if (command === 'name-checklist') this.#askForName(button?.getAttribute('aria-expanded') !== 'true');
    if (command === 'untick') this.#clear();
    if (command === 'delete-checklist') this.#delete();
    if (command === 'undo') {
      this.#undo?.run();
      this.#offerUndo(undefined);
      part(this.#root, '[data-checklist]').focus();
    }
  }

  #onSubmit(form: HTMLFormElement): void {
    if (!form.matches('[data-new-checklist]')) return;
    this.#open(String(new FormData(form).get('name')).trim());
    this.#checklists.keep();
    form.reset();
    this.#askForName(false);
  }

  #askForName(isAsking: boolean): void {
    part(this.#root, '[data-new-checklist]').hidden = !isAsking;
    part(this.#root, '[data-do=name-checklist]').setAttribute('aria-expanded', String(isAsking));
    part(this.#root, isAsking ? '[data-new-checklist] input' : '[data-checklist]').focus();
  }

  /** Of this plan's actions, in the open checklist alone. */
  #clear(): void {
    const cleared = this.marks().size;
    if (cleared > 0)
      this.#offerUndo({
        what: `Cleared ${counted(cleared, 'tick')}.`,
        run: this.#checklists.mark(this.#actions, null),
      });
  }

  #delete(): void {
    const { name } = this.#checklists;
    const restore = this.#checklists.delete();
    this.#open('');
    const run = (): void => {
      restore();
      this.#open(name);
    };
    this.#offerUndo({ what: `Deleted "${name}".`, run });
    part(this.#root, '[data-do=undo]').focus();
  }

  show(): void {
    const [root, marks, { name, remembers }] = [this.#root, this.marks(), this.#checklists];
    for (const box of root.querySelectorAll<HTMLInputElement>('[data-action]'))
      box.checked = marks.get(box.dataset.action ?? '') === 'done';
    for (const button of root.querySelectorAll<HTMLElement>('[data-of]'))
      button.setAttribute('aria-pressed', String(marks.get(button.dataset.of ?? '') === 'not-applicable'));
    root.querySelector('[data-do=delete-checklist]')?.toggleAttribute('hidden', name === '');
    fill(
      root,
      '[data-checklist]',
      ['', ...this.#checklists.names()].map(
        (each) => html`<option value="${each}" ${each === name && 'selected'}>${each || 'Default'}</option>`,
      ),
    );

    const done = [...marks.values()].filter((mark) => mark === 'done').length;
    const aside = marks.size > done && `, ${marks.size - done} not applicable`;
    const memory = remembers
      ? 'This browser remembers your ticks.'
      : 'This browser refuses to store your ticks.';
    fill(
      root,
      '[data-progress]',
      html`<strong class="text-ink">${name && `${name}: `}${done} of ${this.#actions.length} done${aside}.</strong> <span class="print:hidden">${memory}</span>`,
    );
    fill(
      root,
      '[data-undo]',
      this.#undo &&
        html`${this.#undo.what} <button type="button" class="button" data-do="undo">Undo</button>`,
    );
  }
}
