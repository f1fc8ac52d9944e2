/**
 * Has a browser with speculation rules fetch one of the site's pages while the pointer rests on its link.
 * Only the site's own links start with a slash; a note's are whole addresses.
 */
export function fetchAhead(): void {
  const home = document.querySelector('.brand')?.getAttribute('href');
  if (!home) return;
  const pages = `a[href^="${CSS.escape(home)}"]:is([href$="/"], [href*="/#"], [href*="/?"])`;
  const rules = { prefetch: [{ where: { selector_matches: pages }, eagerness: 'moderate' }] };
  const script = { type: 'speculationrules', text: JSON.stringify(rules) };
  document.head.append(Object.assign(document.createElement('script'), script));
}
