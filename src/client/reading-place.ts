import { keepPlaceFromNowOn, keptPlace, returnTo, type Place } from './place';

/** More than fit on a screen. */
const CARDS_AROUND = 25;

const folds = (): HTMLDetailsElement[] => [...document.querySelectorAll<HTMLDetailsElement>('#main details')];

/** Gives the cards near a place their true heights at once. The browser would take some frames, and move the page. */
function drawAround({ card }: Place): void {
  const cards = [...document.querySelectorAll('article')];
  const shown = (some: HTMLElement[]): HTMLElement[] => some.filter(({ hidden }) => !hidden);
  const near = [
    ...shown(cards.slice(0, card)).slice(-CARDS_AROUND),
    ...shown(cards.slice(card)).slice(0, CARDS_AROUND),
  ];
  for (const { style } of near) style.contentVisibility = 'visible';
}

/**
 * For a page that comes with its cards. Those off the screen have guessed heights, so the browser's own return,
 * by pixels, lands far away. Gives whether there was a place to return to.
 */
export function keepReadingPlace(): boolean {
  keepPlaceFromNowOn(() => folds().map(({ open }) => Number(open)));
  const place = keptPlace();
  if (!place) return false;
  for (const [index, fold] of folds().entries()) fold.open = place.shown[index] === 1;
  drawAround(place);
  returnTo(place);
  // Until then the browser may still go to the address's own target, or back by pixels.
  addEventListener('load', () => requestAnimationFrame(() => returnTo(place)));
  return true;
}
