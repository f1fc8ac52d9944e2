import { defineConfig } from '@playwright/test';
import { launchOptions } from './tests/e2e/support/browser';

export default defineConfig({
  testDir: 'tests/e2e',
  globalSetup: './tests/e2e/support/sample-site.ts',
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'dot',
  use: { baseURL: process.env.SAMPLE_SITE, launchOptions },
});
