// Run as soon as it arrives, which is before the styles let the page be laid out: that would hold the worker back.
import { enhanceFrame } from '../enhance-frame';
import { SearchPage } from './search-page';

function start(): void {
  customElements.define('search-page', SearchPage);
  enhanceFrame();
}

if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', start);
else start();
