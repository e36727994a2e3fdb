// Makes a fresh checkout ready: dependencies, the build, and with --browser a browser. It needs only Node and npm.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { DOWNLOADED_BROWSER, findBrowser } from '../harness/find-browser.mjs';

const PNPM = 'pnpm@10.34.10';

/**
 * @param {string} command
 * @returns {boolean} whether it succeeded
 */
function attempt(command) {
  console.log(`$ ${command}`);
  return spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;
}

/** @param {string} message */
function fail(message) {
  console.error(message);
  process.exit(1);
}

function installDependencies() {
  const installed = 'node_modules/.pnpm/lock.yaml';
  if (existsSync(installed) && readFileSync(installed, 'utf8') === readFileSync('pnpm-lock.yaml', 'utf8')) return;
  const flags = '--frozen-lockfile --ignore-scripts --config.confirmModulesPurge=false';
  if (!attempt(`npx --yes ${PNPM} install ${flags}`)) fail('The dependencies could not be installed.');
}

function installDebianChromium() {
  if (!existsSync('/etc/debian_version')) return;
  const asRoot = process.getuid?.() === 0 ? '' : 'sudo -n ';
  attempt(`${asRoot}apt-get update -qq && ${asRoot}env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium`);
}

function downloadChrome() {
  const folder = resolve(dirname(DOWNLOADED_BROWSER));
  const command = `npx --yes @puppeteer/browsers@2 install chrome@stable --path "${folder}"`;
  console.log(`$ ${command}`);
  // Its last line is the version and then the executable.
  const executable = /^chrome@\S+ (.+)$/m.exec(spawnSync(command, { shell: true, encoding: 'utf8' }).stdout)?.[1];
  if (!executable) return;
  mkdirSync(folder, { recursive: true });
  rmSync(DOWNLOADED_BROWSER, { force: true });
  symlinkSync(executable.trim(), DOWNLOADED_BROWSER);
}

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19))
  fail(`foldscan needs Node 20.19 or later, but this is ${process.version}.`);

installDependencies();
await import('./build.mjs');
await import('./bundle.mjs');
if (process.argv.includes('--browser')) {
  if (!findBrowser()) installDebianChromium();
  if (!findBrowser()) downloadChrome();
  if (!findBrowser()) fail('No browser could be installed. Put Chromium or Chrome on PATH, or name it in CHROME_BIN.');
}
