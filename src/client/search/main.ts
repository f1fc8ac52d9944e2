import { enhanceFrame } from '../enhance-frame';
import { SearchPage } from './search-page';

function start(): void {
  customElements.define('search-page', SearchPage);
  enhanceFrame();
}

if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', start);
else start();
