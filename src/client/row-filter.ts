/** Adds a box that narrows the `[data-row]` elements inside it by name, and keeps its text in the URL. */
class RowFilter extends HTMLElement {
  connectedCallback(): void {
    const input = this.querySelector('input');
    if (!input) return;
    input.value = new URLSearchParams(location.search).get('q') ?? '';
    if (input.value) this.#narrow(input.value);
    input.addEventListener('input', () => {
      const address = new URL(location.href);
      address.search = input.value && new URLSearchParams({ q: input.value }).toString();
      history.replaceState(null, '', address);
      this.#narrow(input.value);
    });
  }

  #narrow(query: string): void {
    const words = query.toLowerCase().split(/\s+/).filter(Boolean);
    const rows = [...this.querySelectorAll<HTMLElement>('[data-row]')];
    for (const row of rows) {
      const name = row.firstElementChild?.textContent?.toLowerCase() ?? '';
      row.hidden = !words.every((word) => name.includes(word));
    }
    const shown = rows.filter(({ hidden }) => !hidden).length;
    const status = this.querySelector('[role=status]');
    if (status) status.textContent = words.length > 0 ? `${shown} of ${rows.length} match` : '';
  }
}

customElements.define('row-filter', RowFilter);
