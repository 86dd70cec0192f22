import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import type { Locator, Page } from 'playwright-core'
import { FIRST_DAY, startOf, type Time } from '../../src/core/days.ts'
import { type Bench, percentile } from './bench.ts'
import { boardTimes, VISITS } from './board-times.ts'
import { diskProfile, type Profile } from './disk-profile.ts'
import { pastDailies } from './past-dailies.ts'

// The worst case: every round is a Guess Daily, so Stats opens on all of them. For that they must lie in
// the past, and each profile's clock is set to the day after its last.

const FEW = 5000
const MANY = 50_000
const RUNS = 5

const dayAfter = (rounds: number): Time => startOf(FIRST_DAY + rounds)

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}

async function median(measure: () => Promise<number>): Promise<number> {
  const times: number[] = []
  for (let run = 0; run < RUNS; run++) times.push(await measure())
  return percentile(times, 50)
}

async function loadAfresh(page: Page, url: string): Promise<void> {
  await page.goto('about:blank')
  await page.goto(url)
  await page.waitForSelector('h1', { state: 'attached' })
}

const button = (page: Page, name: string): Locator => page.getByRole('button', { name, exact: true })

/** From picking the file, through the preview, until the rounds are stored. */
async function importTime(page: Page, url: string, rounds: number, mode = 'daily'): Promise<number> {
  await loadAfresh(page, `${url}#/settings`)
  const file = join(mkdtempSync(join(tmpdir(), 'fivefold-backup-')), 'backup.json')
  const dailies = pastDailies(rounds, dayAfter(rounds))
  writeFileSync(
    file,
    mode === 'daily'
      ? dailies
      : dailies.replace(/"daily","day":(\d+)/g, (_, day) => `"practice","id":"0000${day}0000"`),
  )
  const time = await timed(async () => {
    await page.getByLabel('Import backup').setInputFiles(file)
    await button(page, 'Import').click()
    await page.waitForSelector(`text=Imported ${rounds.toLocaleString('en')} new rounds`)
  })
  rmSync(dirname(file), { recursive: true })
  return time
}

/** From the change of route, with the page's code still to fetch, until the frame with the figures. */
async function statsTime(page: Page, url: string, rounds: number): Promise<number> {
  await loadAfresh(page, `${url}#/about`)
  await page.waitForLoadState('networkidle')
  return page.evaluate(`new Promise((resolve) => {
    const start = performance.now()
    location.hash = '#/stats'
    const look = () =>
      document.querySelector('[data-stat=played]')?.textContent === '${rounds}'
        ? setTimeout(() => resolve(performance.now() - start))
        : requestAnimationFrame(look)
    look()
  })`)
}

/** From the change of route until a new round's board, which is what "Play another" waits for. */
async function practiceTime(page: Page, url: string): Promise<number> {
  await loadAfresh(page, `${url}#/about`)
  await page.waitForLoadState('networkidle')
  return timed(async () => {
    await page.evaluate(`location.hash = '#/guess/practice'`)
    await page.waitForFunction(() => document.querySelector('[data-board]'))
  })
}

async function exportTime(page: Page, url: string): Promise<number> {
  await loadAfresh(page, `${url}#/settings`)
  await button(page, 'Export backup').waitFor()
  return timed(() => Promise.all([page.waitForEvent('download'), button(page, 'Export backup').click()]))
}

export async function measure({ url, report }: Bench): Promise<void> {
  const profiles = new Map<number, Profile>()
  try {
    const costs = new Map<string, number[]>()
    for (const rounds of [0, FEW, MANY]) {
      const profile = await diskProfile(url, dayAfter(rounds))
      profiles.set(rounds, profile)
      const { page } = profile
      if (rounds === 0) continue
      const times = {
        Import: await importTime(page, url, rounds),
        Stats: await median(() => statsTime(page, url, rounds)),
        Export: await median(() => exportTime(page, url)),
      }
      await page.goto('about:blank')
      for (const [name, time] of Object.entries(times)) {
        const target = name === 'Stats' && rounds === FEW ? { atMost: 300 } : undefined
        report(`${name}, ${rounds.toLocaleString('en')} rounds`, time, 'ms', target)
        costs.set(name, [...(costs.get(name) ?? []), time])
      }
    }
    for (const [name, [few = 0, many = 0]] of costs) {
      report(`${name}: growth for ${MANY / FEW} times the rounds`, many / few, 'times', {
        atMost: MANY / FEW,
      })
    }

    for (const [visit, prepare] of Object.entries(VISITS)) {
      const [none = 0, ...others] = await boardTimes([...profiles.values()], url, prepare)
      report(`Board ready ${visit}, with no history`, none, 'ms')
      for (const [place, rounds] of [FEW, MANY].entries()) {
        const later = 100 * ((others[place] ?? Number.NaN) / none - 1)
        report(`  with ${rounds.toLocaleString('en')} rounds, later by`, later, '%', { atMost: 10 })
      }
    }

    // Last, so that the Practice rounds weigh on no other figure.
    for (const rounds of [FEW, MANY]) {
      const { page } = profiles.get(rounds) as Profile
      await importTime(page, url, rounds, 'practice')
      report(
        `A new Practice round after ${rounds.toLocaleString('en')}`,
        await median(() => practiceTime(page, url)),
        'ms',
      )
    }
  } finally {
    for (const profile of profiles.values()) await profile.close()
  }
}
