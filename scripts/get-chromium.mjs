// The browser tests use CHROMIUM_PATH or the Chromium on PATH. This gets one when there is neither.
import { execSync } from 'node:child_process';
import fs from 'node:fs';
import which from 'which';

const has = (program) => which.sync(program, { nothrow: true }) !== null;
const run = (command) => execSync(command, { stdio: 'inherit' });
const isDebian = has('apt-get') && /^ID=debian$/m.test(fs.readFileSync('/etc/os-release', 'utf8'));

if (!process.env.CHROMIUM_PATH && !has('chromium')) {
  if (isDebian && process.getuid() === 0) {
    run('apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium');
  } else {
    run('playwright install --only-shell chromium');
  }
}
