import { PREFETCH_RULES } from '../core/prefetch-rules';

/** A browser without speculation rules passes over them. */
export function fetchAhead(): void {
  const home = document.querySelector('.brand')?.getAttribute('href') ?? '/';
  for (const link of document.querySelectorAll('.masthead a'))
    link.toggleAttribute('data-own', link.getAttribute('href')?.startsWith(home) === true);
  const script = { type: 'speculationrules', text: PREFETCH_RULES };
  document.head.append(Object.assign(document.createElement('script'), script));
}
