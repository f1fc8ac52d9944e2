// This runs as soon as it arrives, before styles and often before the page's body, so the search starts early.
import { readState } from '../../core/query/state';
import { connection } from './connection';
import { SearchPage } from './search-page';

// The page asks the same again, and deals with a failure then.
connection.ask((answers) => answers.results(readState(location.search))).catch(() => undefined);

const define = (): void => customElements.define('search-page', SearchPage);
if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', define);
else define();
