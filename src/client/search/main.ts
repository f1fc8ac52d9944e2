import { enhanceFrame } from '../enhance-frame';
import { SearchPage } from './search-page';

customElements.define('search-page', SearchPage);
enhanceFrame();
