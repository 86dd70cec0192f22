// Finds or installs the browsers and the screen reader that the tests drive. With --chromium, only that one.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { findChromium, findFirefox, findHeadlessShell, findOrca, findWebKit, onPath } from './find-program.ts'

const CHROMIUM = { name: 'Chromium', find: findChromium, packages: ['chromium', 'fonts-liberation'] }
const OTHERS = [
  { name: 'Firefox', find: findFirefox, packages: ['firefox-esr'] },
  { name: 'WebKit', find: findWebKit, packages: ['webkit2gtk-driver', 'xvfb'] },
  {
    name: 'Orca',
    find: findOrca,
    packages: ['orca', 'at-spi2-core', 'dbus-x11', 'openbox', 'procps', 'xdotool', 'xvfb'],
  },
]

/** Not Ubuntu and its kin, whose apt has no browsers, only pointers to snaps. */
function isDebian(): boolean {
  return existsSync('/etc/os-release') && /^ID="?debian"?$/m.test(readFileSync('/etc/os-release', 'utf8'))
}

function hasEmojiFont(): boolean {
  return Boolean(spawnSync('fc-list', [':charset=1f7e9'], { encoding: 'utf8' }).stdout)
}

function run(...command: string[]): boolean {
  console.log(`> ${command.join(' ')}`)
  const [program = '', ...rest] = command
  return spawnSync(program, rest, { stdio: 'inherit' }).status === 0
}

function installWithApt(packages: readonly string[]): void {
  const isRoot = process.getuid?.() === 0
  if (!isRoot && !onPath('sudo')) {
    console.log(`There is no sudo here. As root, run: apt-get install ${packages.join(' ')}`)
    return
  }
  console.log(`The browser tests need ${packages.join(', ')}. Installing with apt…`)
  // With no terminal, nobody could type a password.
  const asRoot = isRoot ? [] : process.stdin.isTTY ? ['sudo'] : ['sudo', '--non-interactive']
  const apt = [...asRoot, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq']
  const patience = ['-o', 'DPkg::Lock::Timeout=120', '-o', 'Acquire::Retries=3']
  // One unreachable source fails the update, though the others may have all that is needed.
  run(...apt, 'update')
  const install = (names: readonly string[]): boolean =>
    run(...apt, ...patience, 'install', '--yes', ...names)
  // apt installs all or nothing.
  if (!install(packages) && packages.length > 1) for (const name of packages) install([name])
}

function installWithPlaywright(): void {
  console.log('The browser tests need Chromium. Downloading it with Playwright…')
  const playwright = fileURLToPath(new URL('../../node_modules/playwright-core/cli.js', import.meta.url))
  run(process.execPath, playwright, 'install', 'chromium', '--no-shell')
}

function prepare(browsers: readonly (typeof CHROMIUM)[]): void {
  if (isDebian()) {
    const packages = browsers.flatMap((browser) => (browser.find() ? [] : browser.packages))
    if (!findHeadlessShell()) packages.push('chromium-headless-shell')
    if (!hasEmojiFont()) packages.push('fontconfig', 'fonts-noto-color-emoji')
    if (packages.length > 0) installWithApt(packages)
  }
  if (!findChromium()) installWithPlaywright()
  if (!findChromium())
    throw new Error('Chromium could not be installed. Install it or Chrome, or name one in CHROMIUM_PATH.')
  for (const { name, find } of browsers)
    console.log(`${name}: ${find() ?? 'NOT FOUND, so its tests will be SKIPPED. See docs/browsers.md.'}`)
}

try {
  prepare(process.argv.includes('--chromium') ? [CHROMIUM] : [CHROMIUM, ...OTHERS])
} catch (error) {
  console.error(error instanceof Error ? error.message : error)
  process.exitCode = 1
}
