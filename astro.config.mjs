// The sample site, for Astro's own commands such as `astro check`. Its collection is in src/content.config.ts.
import { standaloneConfig } from './lib/standalone.js';

process.env.ASTRO_TELEMETRY_DISABLED = '1';

export default standaloneConfig({ paths: ['content'], collection: 'releases' });
