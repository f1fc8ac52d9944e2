// Not deferred: while the page waits for this script it is not laid out, which would keep the worker from starting.
import { SearchPage } from './search-page';

document.addEventListener('DOMContentLoaded', () => customElements.define('search-page', SearchPage));
