import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { chromium } from 'playwright-core'
import { expect, inject, onTestFinished, test } from 'vitest'
import { launchOptions } from '../../scripts/drive/chromium.ts'
import { hostBuild } from '../../scripts/drive/host.ts'
import { isoDate } from '../../src/core/days.ts'
import { contentsOf } from '../../src/history/contents.ts'
import { MISSES } from '../history/rounds.fixture.ts'
import { NOW, PROFILE, setClock, TODAY } from './harness/app.ts'
import { answerOn, stored } from './harness/history.ts'
import { boardWords, typeWords } from './harness/play.ts'
import { untilSaved } from './harness/waiting.ts'

const KILLS = 20

/** A browser on `profile`, and the way to kill its processes with no warning. */
async function launch(profile) {
  const context = await chromium.launchPersistentContext(profile, {
    ...launchOptions('whole'),
    ...PROFILE,
    serviceWorkers: 'block',
  })
  await setClock(context, NOW)
  const devtools = await context.browser().newBrowserCDPSession()
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo')
  const { id } = processInfo.find(({ type }) => type === 'browser')
  const closed = new Promise((resolve) => context.once('close', resolve))
  const kill = () => {
    // Playwright makes the browser the leader of a process group, which holds its storage process too.
    process.kill(process.platform === 'win32' ? id : -id, 'SIGKILL')
    return closed
  }
  return { page: context.pages()[0], kill }
}

test(`${KILLS} kills, each just after a guess was drawn, cost at most that guess and damage no record`, async () => {
  const host = await hostBuild(inject('build'))
  const profile = mkdtempSync(join(tmpdir(), 'fivefold-profile-'))
  onTestFinished(async () => {
    await host.stop()
    rmSync(profile, { recursive: true, maxRetries: 5 })
  })

  /** For each date played, the guesses that must be there, and the one that may be. */
  const played = new Map()
  for (let life = 0; life <= KILLS; life++) {
    const { page, kill } = await launch(profile)
    try {
      // Two lives share a round, so that kills fall on new records and on old ones.
      const day = TODAY - Math.floor(life / 2)
      await page.goto(`${host.url}#/guess/${isoDate(day)}`)
      await page.waitForSelector('[data-board]')
      await untilSaved(page)

      const { rounds, unread } = contentsOf(Object.entries(await stored(page)))
      expect(unread).toEqual([])
      expect(rounds).toHaveLength(played.size)
      for (const { origin, moves } of rounds) {
        const { sure, last } = played.get(origin.day)
        const words = moves.map((move) => move.word)
        expect([sure, [...sure, last]]).toContainEqual(words)
        played.set(origin.day, { sure: words })
      }
      if (life === KILLS) break

      const before = played.get(day)?.sure ?? []
      // A browser that is recovering may open its database after the board has stopped waiting for it.
      await expect.poll(() => boardWords(page)).toEqual(before)
      const [next, last] = MISSES.filter((word) => word !== answerOn(day) && !before.includes(word))
      await typeWords(page, next)
      // A player's pause between two guesses allows for this.
      await untilSaved(page)
      expect(await boardWords(page)).toEqual([...before, next])
      played.set(day, { sure: [...before, next], last })
      await typeWords(page, last)
      await page.waitForSelector(`[data-row]:nth-child(${before.length + 2}) [data-state=absent]`)
    } finally {
      await kill()
    }
  }
}, 400_000)
