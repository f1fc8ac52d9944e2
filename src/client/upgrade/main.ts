// This runs as soon as it arrives, before the page's styles and body, so that the plan's downloads start early.
import { segmentKeysFor } from '../../core/derive/upgrade/plan';
import { readRange } from '../../core/derive/upgrade/range';
import { enhanceFrame } from '../enhance-frame';
import { readAddress } from './address';
import { UpgradePlanner } from './planner';
import { downloads, releaseHistory } from './site-data';

async function fetchAhead(): Promise<void> {
  const { from, to } = readAddress();
  await downloads.material(segmentKeysFor(readRange(releaseHistory, from, to)));
}

// The planner asks for the same, and says then what is wrong.
fetchAhead().catch(() => undefined);

document.addEventListener('DOMContentLoaded', () => {
  enhanceFrame();
  customElements.define('upgrade-planner', UpgradePlanner);
});
