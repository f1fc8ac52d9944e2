import { counted } from '../../core/words';
import { copyOrDownload } from '../copy-text';
import { part } from '../part';
import { runWorker } from '../upgrade/run-worker';
import type { DigestJob, DigestNote } from './digest-worker';

const MESSAGE_MS = 4000;

const all = <Found extends HTMLElement>(root: ParentNode, selector: string): Found[] => [
  ...root.querySelectorAll<Found>(selector),
];

const textOf = (node: Node | null): string => node?.textContent?.trim() ?? '';

function noteOf(card: HTMLElement): DigestNote {
  const body = part(card, '.note').cloneNode(true) as HTMLElement;
  for (const image of all<HTMLImageElement>(body, 'img')) image.setAttribute('src', image.src);
  return {
    html: body.innerHTML,
    references: all<HTMLAnchorElement>(card, '.ref').map((ref) => ({ text: textOf(ref), href: ref.href })),
    authors: all(card, 'footer [href*="?author="]').map(textOf),
  };
}

/** What the page shows now. The summary is of all notes, so a filtered digest goes without it. */
function shownDigest(title: string): DigestJob {
  const isFiltered = document.querySelector('.long-list article[hidden]') !== null;
  return {
    title,
    address: location.href,
    facts: (isFiltered ? [] : all(document, '.glance [data-text]')).map((row) => ({
      title: textOf(part(row, '.status')),
      text: row.dataset.text ?? '',
    })),
    sections: all(document, '.long-list > .section:not([hidden])').map((section) => ({
      title: textOf(part(section, 'h2').firstChild),
      notes: all(section, 'article:not([hidden])').map(noteOf),
    })),
  };
}

/** Copies the notes that the filter leaves, as Markdown. */
export class CopyDigest extends HTMLElement {
  #timer: ReturnType<typeof setTimeout> | undefined;

  connectedCallback(): void {
    part(this, 'button').addEventListener('click', () => void this.#copy());
  }

  async #copy(): Promise<void> {
    const digest = shownDigest(textOf(part(document, '.page-header h1')));
    const notes = counted(digest.sections.flatMap((section) => section.notes).length, 'note');
    const markdown = runWorker<string>(this.dataset.worker ?? '', digest);
    const status = part(this, '[role=status]');
    status.textContent = await copyOrDownload(markdown, `${digest.title.replaceAll(' ', '-')}.md`).then(
      (how) => (how === 'copied' ? `Copied ${notes}` : 'The browser refused to copy, so it was downloaded'),
      () => 'The exporter could not be downloaded. Try again, or reload.',
    );
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => status.replaceChildren(), MESSAGE_MS);
  }
}
