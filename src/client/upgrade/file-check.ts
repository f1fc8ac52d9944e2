import type { Plan } from '../../core/derive/upgrade/plan';
import { UserError } from '../../core/diagnostics';
import type { Urls } from '../../core/urls';
import type { UsesReport } from '../../core/uses/check';
import { counted } from '../../core/words';
import { html, type Content } from '../../view/html';
import { part } from '../part';
import { fill } from './fill';
import { findingsSection } from './findings';
import { chosenFiles, droppedFiles, fullName, refuseIfTooMuch, withDistinctNames } from './given-files';
import { problem } from './messages';
import { runWorker } from './run-worker';
import { catalog, downloads } from './site-data';
import type { GivenFile, UsesJob } from './uses-worker';

const TYPING_MS = 300;

/** A text field that holds more than this makes the page stutter, so a longer paste is taken as a file. */
const MOST_PASTED_CHARACTERS = 200_000;

/** "What breaks for me?": takes the reader's files, and shows what the current plan means for them. */
export class FileCheck {
  /** Of the current plan and files, once it is ready. */
  report: UsesReport | undefined;
  readonly #root: HTMLElement;
  readonly #urls: Urls;
  readonly #text: HTMLTextAreaElement;
  #files: GivenFile[] = [];
  #plan: Plan | undefined;
  #running = new AbortController();
  #typing: ReturnType<typeof setTimeout> | undefined;
  #pastes = 0;

  /** Files may be dropped anywhere on `root`. */
  constructor(root: HTMLElement, urls: Urls) {
    this.#root = root;
    this.#urls = urls;
    this.#text = part<HTMLTextAreaElement>(root, '[data-uses] textarea');
    this.#text.addEventListener('input', () => {
      clearTimeout(this.#typing);
      this.#typing = setTimeout(() => void this.check(), TYPING_MS);
    });
    this.#text.addEventListener('paste', (event) => this.#onPaste(event));
    for (const input of root.querySelectorAll<HTMLInputElement>('[data-uses] [type=file]'))
      input.addEventListener('change', () => {
        const files = input.files ? chosenFiles(input.files) : [];
        input.value = '';
        void this.#add(files);
      });
    for (const type of ['dragover', 'drop'] as const)
      root.addEventListener(type, (event) => this.#onDrag(event));
  }

  /** Undefined while there is no plan. */
  setPlan(plan: Plan | undefined): void {
    this.#plan = plan;
    void this.check();
  }

  forget(): void {
    this.#files = [];
    this.#text.value = '';
    this.#text.focus();
    void this.check();
  }

  async check(): Promise<void> {
    this.#running.abort();
    const { signal } = (this.#running = new AbortController());
    const [plan, text] = [this.#plan, this.#text.value];
    const files = [
      ...this.#files,
      ...(text.trim() ? [{ name: 'pasted text', contents: new Blob([text]) }] : []),
    ];
    const given = counted(files.length, 'file');
    this.report = undefined;
    part(this.#root, '[data-do=forget]').hidden = files.length === 0;
    if (files.length === 0 || !plan)
      return this.#show(files.length > 0 && `Choose two versions to check ${given} against.`);
    this.#show(`Checking ${given}…`, null, true);
    try {
      const job: UsesJob = {
        plan,
        overview: catalog,
        files: withDistinctNames(files),
        history: await downloads.names(),
      };
      signal.throwIfAborted();
      const report = (this.report = await runWorker<UsesReport>(
        this.#root.dataset.checker ?? '',
        job,
        signal,
      ));
      this.#show(
        `${counted(report.findings.length, 'finding')} in ${given}.`,
        findingsSection(report, this.#urls),
      );
    } catch {
      const again = html`<button type="button" class="button" data-do="recheck">Try again</button>`;
      if (!signal.aborted)
        this.#show(
          null,
          problem(
            'Your files were not checked, as a part of this page could not be downloaded. Check your connection, or reload in case the site was updated.',
            again,
          ),
        );
    }
  }

  /** A file replaces an earlier one of its name, so that it can be mended and given again. */
  async #add(coming: GivenFile[] | Promise<GivenFile[]>): Promise<void> {
    part<HTMLDetailsElement>(this.#root, '[data-uses]').open = true;
    try {
      const files = await coming;
      if (files.length === 0) throw new UserError('There is no file to check in that.');
      const names = new Set(files.map(fullName));
      const withEarlier = (): GivenFile[] => [
        ...this.#files.filter((file) => !names.has(fullName(file))),
        ...files,
      ];
      await refuseIfTooMuch(withEarlier());
      this.#files = withEarlier();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return fill(
        this.#root,
        '[data-uses-status]',
        html`<strong class="text-danger">${error.message}</strong>`,
      );
    }
    await this.check();
  }

  #onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (text.length <= MOST_PASTED_CHARACTERS) return;
    event.preventDefault();
    void this.#add([{ name: `long paste ${++this.#pastes}`, contents: new Blob([text]) }]);
  }

  #onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') void this.#add(droppedFiles(event.dataTransfer));
  }

  #show(status: Content, findings?: Content, isBusy = false): void {
    fill(this.#root, '[data-uses-status]', status);
    fill(this.#root, '[data-findings]', findings);
    part(this.#root, '[data-findings]').setAttribute('aria-busy', String(isBusy));
  }
}
