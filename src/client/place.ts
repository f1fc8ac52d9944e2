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

function placeNow(shown: number[] = []): Place | null {
  const all = cards();
  const nearest = all.find((card) => card.getBoundingClientRect().bottom > 0) ?? all.at(-1);
  if (!nearest || (scrollY === 0 && !keptPlace())) return null;
  return { card: all.indexOf(nearest), top: nearest.getBoundingClientRect().top, shown };
}

/** Notes the reader's place in the current step of the history. */
export function keepPlace(shown?: number[]): void {
  const place = placeNow(shown);
  if (place) history.replaceState(place, '');
}

/** A reload takes the history's state as it begins, before `pagehide`, so the last place is handed over in storage. */
const LEFT_AT = 'changebook:place';

function takeOverPlace(): void {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  // Opening the storage is a wait, which a first visit is spared.
  if (navigation?.type !== 'reload') return;
  const left = JSON.parse(sessionStorage.getItem(LEFT_AT) ?? 'null') as { href: string; place: Place } | null;
  if (left?.href === location.href) history.replaceState(left.place, '');
}

/** Storage may be blocked, and then the place of the last scroll has to do. */
function attempt(withStorage: () => void): void {
  try {
    withStorage();
  } catch {
    return;
  }
}

/** Call it before `keptPlace`. */
export function keepPlaceFromNowOn(shownNow?: () => number[] | undefined): void {
  attempt(takeOverPlace);
  // The browser's own attempt, by pixels, could come after `returnTo` and undo it.
  if (keptPlace()) history.scrollRestoration = 'manual';
  addEventListener('scrollend', () => keepPlace(shownNow?.()));
  addEventListener('pagehide', () => {
    keepPlace(shownNow?.());
    attempt(() =>
      sessionStorage.setItem(
        LEFT_AT,
        JSON.stringify({ href: location.href, place: placeNow(shownNow?.()) ?? keptPlace() }),
      ),
    );
  });
}

export function returnTo({ card, top }: Place): void {
  const now = cards()[card]?.getBoundingClientRect().top ?? top;
  scrollBy(0, now - top);
  history.scrollRestoration = 'auto';
}
