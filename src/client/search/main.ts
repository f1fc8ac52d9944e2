// This runs as soon as it arrives, before the page's styles and body, so that the search starts early.
import { readState } from '../../core/query/state';
import { build, connection } from './connection';
import { fetchFirstFiles } from './head-start';
import { SearchPage } from './search-page';

connection.open();
fetchFirstFiles(readState(location.search).q, build.settings);

document.addEventListener('DOMContentLoaded', () => customElements.define('search-page', SearchPage));
