import type { Page } from 'playwright-core'
import type { GuessRound } from '../../src/core/guess-round.ts'
import { playedCode, playedRound } from '../../src/core/played-round.ts'
import { DISPOSABLE_DATABASE } from '../../src/history/database.ts'
import { type Bench, newProfile, percentile } from './bench.ts'
import { pastDailies } from './past-dailies.ts'
import { peakWorkerMegabytes } from './worker-memory.ts'

// The worst case: each past round has an opener of its own, and its guesses ignore the clues.

const REVIEWED = 100
const CACHED = 1000

export async function measure({ browser, url, report }: Bench): Promise<void> {
  const context = await newProfile(browser, { reducedMotion: 'reduce' })
  const page = await context.newPage()
  await page.goto(url)
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated')

  await bringIn(page, url, pastDailies(REVIEWED, Date.now()))
  let reviewing = { time: 0, stages: 0 }
  const megabytes = await peakWorkerMegabytes(browser, page, async () => {
    reviewing = await openCoach(page, REVIEWED)
  })
  report(`${REVIEWED} past rounds reviewed`, reviewing.time / 1000, 's', { atMost: 90 })
  report('Times that the trend was drawn further meanwhile', reviewing.stages, '', { atLeast: REVIEWED / 2 })
  report("Worker's heap and buffers meanwhile, at their peak", megabytes, 'MB', { atMost: 120 })

  const backup = pastDailies(CACHED, Date.now() - (REVIEWED + 1) * 86_400_000)
  await bringIn(page, url, backup)
  const { rounds } = JSON.parse(backup) as { rounds: GuessRound[] }
  await copyReviewsTo(
    page,
    rounds.map((round) => playedCode(playedRound(round))),
  )
  const openings: number[] = []
  for (let run = 0; run < 7; run++) {
    await page.goto(`${url}#/help`)
    await page.reload()
    await page.waitForTimeout(500)
    openings.push((await openCoach(page, CACHED)).time)
  }
  report(`Coach opens with ${CACHED} cached, median`, percentile(openings, 50), 'ms', { atMost: 300 })
  await context.close()
}

async function bringIn(page: Page, url: string, backup: string): Promise<void> {
  await page.goto(`${url}#/settings`)
  const file = { name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(backup) }
  await page.getByLabel('Import backup', { exact: true }).setInputFiles(file)
  await page.getByRole('button', { name: 'Import', exact: true }).click()
  await page.getByText(/^Imported/).waitFor()
}

/** From following the link until `count` rounds are reviewed and drawn. */
function openCoach(page: Page, count: number): Promise<{ time: number; stages: number }> {
  return page.evaluate(
    (count) =>
      new Promise((resolve) => {
        const started = performance.now()
        const drawings = new Set<unknown>()
        new MutationObserver(() => {
          drawings.add(document.querySelector('.chart .dots')?.getAttribute('d'))
          if (!document.querySelector(`[data-reviewed="${count}"]`)) return
          requestAnimationFrame(() => resolve({ time: performance.now() - started, stages: drawings.size }))
        }).observe(document.body, { subtree: true, childList: true, attributes: true })
        location.hash = '#/coach'
      }),
    count,
  )
}

/** Reviewing a thousand would take minutes, so the real entries of the cache are repeated under their codes. */
function copyReviewsTo(page: Page, codes: readonly string[]): Promise<unknown> {
  return page.evaluate(
    ([name, codes]) =>
      new Promise((resolve) => {
        const opening = indexedDB.open(name)
        opening.onsuccess = () => {
          const store = opening.result.transaction('history', 'readwrite').objectStore('history')
          const real = store.getAll()
          real.onsuccess = () => {
            for (const [index, code] of codes.entries())
              store.put(real.result[index % real.result.length], code)
          }
          store.transaction.oncomplete = () => resolve(opening.result.close())
        }
      }),
    [DISPOSABLE_DATABASE, codes] as const,
  )
}
