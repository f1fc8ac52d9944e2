import { isPlainClick } from './plain-click';

const MESSAGE_MS = 2000;

/** Turns the link inside it into a button that copies the link's address. */
export class CopyLink extends HTMLElement {
  connectedCallback(): void {
    const link = this.querySelector('a');
    // A page served without TLS has no clipboard, and keeps the plain link.
    if (!link || link.role || !isSecureContext) return;
    link.role = 'button';
    link.ariaLabel = link.title = 'Copy link';
    link.addEventListener('click', (event) => {
      if (!isPlainClick(event)) return;
      event.preventDefault();
      void this.#copy(link.href);
    });
    link.addEventListener('keydown', (event) => {
      if (event.key !== ' ') return;
      event.preventDefault();
      link.click();
    });
  }

  async #copy(address: string): Promise<void> {
    // A screen reader announces only changes to a status that is already in the page.
    const status = this.appendChild(Object.assign(document.createElement('span'), { role: 'status' }));
    setTimeout(() => status.remove(), MESSAGE_MS);
    try {
      await navigator.clipboard.writeText(address);
      status.textContent = 'Link copied';
    } catch {
      // The browser refused, so the address bar is the next best place for the link.
      location.assign(address);
    }
  }
}
