import { defineConfig } from '@playwright/test';

// Apart from `npm test`, because it needs an installed Firefox. Playwright only runs the tests: it drives
// its own patched Firefox alone, so Puppeteer drives the real one, over WebDriver BiDi.
export default defineConfig({
  globalSetup: '../e2e/support/sample-site.ts',
  outputDir: '../../test-results',
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
});
