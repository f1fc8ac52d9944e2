// A browser restores the scroll position before the results are back, when the page is still too short for it.

export const keptPlace = (): number | undefined => (history.state as { scrollY?: number } | null)?.scrollY;

/** Notes in the current step of the history how far the page is scrolled. */
export function keepPlace(): void {
  if (scrollY !== (keptPlace() ?? 0)) history.replaceState({ scrollY }, '');
}
