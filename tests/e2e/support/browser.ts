import which from 'which';

export const launchOptions = {
  // Without either, Playwright uses the copy that scripts/get-chromium.mjs had it download.
  executablePath: process.env.CHROMIUM_PATH ?? which.sync('chromium', { nothrow: true }) ?? undefined,
  args: ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'],
};
