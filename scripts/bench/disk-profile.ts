import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium, type Page } from 'playwright-core'
import type { Time } from '../../src/core/days.ts'
import { launchOptions, PHONE } from '../drive/chromium.ts'

/** A browser of its own that keeps its data on disk, as a player's does. */
export interface Profile {
  /** Its `boardAt` is the time at which the board appeared. */
  page: Page
  restart(): Promise<void>
  close(): Promise<void>
}

/** With the app at `url` stored for offline use, and the clock set to `now`. */
export async function diskProfile(url: string, now: Time): Promise<Profile> {
  const folder = mkdtempSync(join(tmpdir(), 'fivefold-profile-'))
  const launch = async (): Promise<Page> => {
    const context = await chromium.launchPersistentContext(folder, { ...launchOptions(), ...PHONE })
    context.setDefaultTimeout(300_000)
    await context.addInitScript(`
      Date.now = () => ${now} + Math.floor(performance.now())
      new MutationObserver(() => {
        if (document.querySelector('[data-board]')) globalThis.boardAt ??= performance.now()
      }).observe(document, { childList: true, subtree: true })`)
    return context.pages()[0] ?? context.newPage()
  }
  const profile: Profile = {
    page: await launch(),
    async restart() {
      await profile.page.context().close()
      profile.page = await launch()
    },
    async close() {
      await profile.page.context().close()
      rmSync(folder, { recursive: true, maxRetries: 5 })
    },
  }
  await profile.page.goto(url)
  await profile.page.getByText('Ready offline').waitFor()
  await profile.page.goto('about:blank')
  return profile
}
