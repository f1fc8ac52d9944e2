import { keepReadingPlace } from '../reading-place';
import { CopyDigest } from './copy-digest';
import { NoteFilter } from './filter';

customElements.define('note-filter', NoteFilter);
customElements.define('copy-digest', CopyDigest);

/** Brings out the entry that the address names, if the filter or a fold hides it. */
function reveal(): void {
  const target = document.querySelector(':target');
  if (!location.hash || !target) return;
  const isFilteredOut = target.closest('[hidden]') !== null;
  if (isFilteredOut) document.querySelector<NoteFilter>('note-filter')?.clear();
  const fold = target.closest('details:not([open])');
  fold?.setAttribute('open', '');
  // Filtering moves the entry after the browser has scrolled to it.
  if (!isFilteredOut && !fold && !location.search) return;
  target.scrollIntoView();
  // The cards around it take their true height only once they have been drawn.
  requestAnimationFrame(() => requestAnimationFrame(() => target.scrollIntoView()));
}

const hasReturned = keepReadingPlace();
addEventListener('hashchange', () => history.state ?? reveal());
// A browser may not mark the target until the page has loaded.
if (!hasReturned) addEventListener('load', reveal);
