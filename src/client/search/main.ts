// Not deferred: while the page waits for this script it is not laid out, which would keep the worker from starting.
import { enhanceFrame } from '../enhance-frame';
import { SearchPage } from './search-page';

document.addEventListener('DOMContentLoaded', () => {
  enhanceFrame();
  customElements.define('search-page', SearchPage);
});
