import { defineConfig } from '@playwright/test';
import { launchOptions } from '../e2e/support/browser';

// Apart from `npm test`, because installing the package needs the network.
export default defineConfig({
  outputDir: '../../test-results',
  workers: 1,
  timeout: 900_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: { launchOptions },
});
