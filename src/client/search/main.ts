import { SearchPage } from './search-page';

customElements.define('search-page', SearchPage);
