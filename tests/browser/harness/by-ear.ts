import { chromium } from 'playwright-core'
import { expect } from 'vitest'
import { launchOptions } from '../../../scripts/drive/chromium.ts'
import { launchFirefox } from '../../../scripts/drive/firefox.ts'
import { findChromium, findFirefox } from '../../../scripts/setup/find-program.ts'

const FIELD = '.typing-aid input'
const SLOW = { timeout: 60_000 }

/** Each opens `url` in a window on Orca's desktop, and returns the way to close it. */
export const BROWSERS = [
  {
    name: 'Chromium',
    greeting: [/Finished loading.*Fivefold/],
    path: findChromium(),
    async open(url, env) {
      const { executablePath, args } = launchOptions('whole')
      // A window with no address bar, which would take the focus.
      args.push('--force-renderer-accessibility', `--app=${url}`)
      const options = { executablePath, args, env, headless: false, viewport: null }
      const browser = await chromium.launchPersistentContext('', options)
      await expect.poll(() => browser.pages().some((page) => page.url() === url), SLOW).toBe(true)
      await browser
        .pages()
        .find((page) => page.url() === url)
        .waitForSelector(FIELD, { state: 'attached', ...SLOW })
      return () => browser.close()
    },
  },
  {
    name: 'Firefox',
    greeting: [/Page has/, /./],
    path: findFirefox(),
    async open(url, env) {
      // Puppeteer would have Firefox only pretend to move the focus.
      const firefox = await launchFirefox(findFirefox(), { 'focusmanager.testmode': false }, env)
      await firefox.goto(url)
      await expect.poll(() => firefox.evaluate(`!!document.querySelector('${FIELD}')`), SLOW).toBe(true)
      return firefox.close
    },
  },
]

/** Orca puts its caret at the top of a page that has loaded, which undoes an earlier Tab. */
export async function untilGreeted(orca, { greeting }) {
  try {
    for (const words of greeting) await orca.hear(words)
  } catch {
    // It does not greet a page that had loaded before it began to listen.
  }
}

/** Presses Tab until Orca names `words`, waiting each time for it to name a control. Returns all that it said. */
export async function tabTo(orca, words) {
  const said = []
  for (let presses = 0; presses < 30; presses++) {
    await orca.press('Tab')
    said.push(...(await orca.hear(/^tab$/i)))
    // Firefox's first Tab may only focus the page, about which nothing is said.
    const control = /(link|button|entry)\b/
    said.push(...(await (presses === 0 ? orca.hear(control, 10_000).catch(() => []) : orca.hear(control))))
    if (said.at(-1).includes(words)) return said
  }
  throw new Error(`Tab never reached ${words}. Orca said:\n  ${said.join('\n  ')}`)
}

/** Each key waits for Orca to echo the one before. */
export async function typeWord(orca, word) {
  for (const key of [...word, 'Return']) {
    await orca.press(key)
    await orca.hear(new RegExp(`^${key}$`, 'i'))
  }
}
