import { keepPlaceFromNowOn, keptPlace, returnTo } from './place';

const folds = (): HTMLDetailsElement[] => [...document.querySelectorAll<HTMLDetailsElement>('#main details')];

/**
 * For a page that comes with its cards. Those off the screen have guessed heights, so the browser's own return,
 * by pixels, lands far away. Gives whether there was a place to return to.
 */
export function keepReadingPlace(): boolean {
  keepPlaceFromNowOn(() => folds().map(({ open }) => Number(open)));
  const place = keptPlace();
  if (!place) return false;
  for (const [index, fold] of folds().entries()) fold.open = place.shown[index] === 1;
  const settle = (): void => {
    returnTo(place);
    // The cards around it take their true height only once they have been drawn.
    requestAnimationFrame(() => requestAnimationFrame(() => returnTo(place)));
  };
  settle();
  // Until then the browser may still try to return by itself.
  addEventListener('load', settle);
  return true;
}
