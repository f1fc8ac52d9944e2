// A browser restores the scroll position before a script has drawn the page, when it is still too short for that.

/** By a card and not by pixels, because the heights of cards that were never on the screen are guesses. */
export interface Place {
  card: number;
  top: number;
  /** How many items each of the page's long lists shows. */
  shown: number[];
}

const cards = (): Element[] => [...document.querySelectorAll('article')];

export const keptPlace = (): Place | null => history.state as Place | null;

/** Notes the reader's place in the current step of the history. */
export function keepPlace(shown: number[] = []): void {
  const all = cards();
  const nearest = all.find((card) => card.getBoundingClientRect().bottom > 0) ?? all.at(-1);
  if (!nearest || (scrollY === 0 && !keptPlace())) return;
  const place: Place = { card: all.indexOf(nearest), top: nearest.getBoundingClientRect().top, shown };
  history.replaceState(place, '');
}

export function keepPlaceFromNowOn(shownNow?: () => number[] | undefined): void {
  for (const type of ['scrollend', 'pagehide']) addEventListener(type, () => keepPlace(shownNow?.()));
}

export function returnTo({ card, top }: Place): void {
  const now = cards()[card]?.getBoundingClientRect().top ?? top;
  scrollBy(0, now - top);
}
