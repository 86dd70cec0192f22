import { expect, test } from 'vitest'
import { boardsOf } from '../../src/core/boards-round.ts'
import { guessesOf } from '../../src/core/guess-round.ts'
import { pick, seededRandom, shuffled } from '../../src/core/random.ts'
import { shownWords } from '../../src/core/reverse-round.ts'
import { statusOf } from '../../src/core/round.ts'
import { DAY, go, NOW, returnToPage, setClock, useApp } from './harness/app.ts'
import { stored } from './harness/history.ts'
import { TOUR } from './harness/tour.ts'

const app = useApp()

const STEPS = 2000
const WORDS = ['crane', 'moist', 'fuzzy', 'alley', 'apple', 'jumbo', 'salet', 'guano', 'house', 'train']
const OTHER_WORDS = {
  4: ['tale', 'coin', 'fuzz', 'mama', 'oboe', 'dusk', 'wimp'],
  6: ['stream', 'hockey', 'zigzag', 'banana', 'planet', 'fluffy', 'wisdom'],
  7: ['painter', 'mammoth', 'jukebox', 'cuddles', 'whiskey', 'giraffe', 'volcano'],
}
const KEYS = [...'aeiostxz', 'Enter', 'Backspace', 'Escape', 'ArrowDown', 'ArrowLeft']
const ROUTES = TOUR.map(([route]) => route)
const GAMES = [
  '#/',
  '#/guess-4/practice',
  '#/guess-6',
  '#/guess-7',
  '#/guess/practice',
  '#/reverse',
  '#/reverse-free',
  '#/reverse-hard/practice',
  '#/reverse/practice',
  '#/boards-2/practice',
  '#/boards-8',
]

/** Runs in the page: tells the test of every finished board that a player could have seen. */
function reportFinishedBoards() {
  new MutationObserver(() => {
    const board = document.querySelector('[data-board]:not([data-status=playing])')
    if (!board || !document.querySelector('.play-controls.ended')) return
    // A drill is never stored.
    if (location.hash.startsWith('#/coach/drill/')) return
    sawFinished([...board.querySelectorAll('[data-tile]')].map((tile) => tile.dataset.letter).join(''))
  }).observe(document, { subtree: true, childList: true, attributeFilter: ['data-status'] })
}

/** Runs in the page: the middle of a control. Keys are typed instead, and erasing would defeat the test. */
function pickTarget(chance) {
  const root = document.querySelector('dialog[open]') ?? document
  const controls = [
    ...root.querySelectorAll('button, a[href^="#"], summary, textarea, input:not([type=file])'),
  ].filter(
    (control) =>
      control.checkVisibility({ visibilityProperty: true }) &&
      !/erase/i.test(control.textContent) &&
      !control.dataset.key,
  )
  const control = controls[Math.floor(chance * controls.length)]
  control?.scrollIntoView({ block: 'nearest' })
  const box = control?.getBoundingClientRect()
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 }
}

test(`${STEPS} random taps, keys, reloads, routes and clock jumps break nothing and lose no round`, {
  timeout: 500_000,
}, async () => {
  const finished = new Set()
  const before = async (context) => {
    await context.exposeFunction('sawFinished', (letters) => finished.add(letters))
    await context.addInitScript(reportFinishedBoards)
  }
  const page = await app.open('#/', { before })
  page.on('filechooser', () => undefined)
  const random = seededRandom(359)
  let now = NOW
  let chats = 0

  const enter = (words) =>
    page.evaluate(
      (keys) =>
        keys.map((key) => document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }))),
      words.flatMap((word) => [...Array(word.length).fill('Backspace'), ...word, 'Enter']),
    )
  const steps = {
    async tap() {
      const target = await page.evaluate(pickTarget, random())
      if (target) await page.touchscreen.tap(target.x, target.y)
    },
    key: () => page.keyboard.press(pick(KEYS, random)),
    async words() {
      const length = await page.evaluate(
        () => document.querySelector('[data-board] [data-row]')?.childElementCount,
      )
      await enter(shuffled(OTHER_WORDS[length] ?? WORDS, random).slice(0, pick([1, 3, 6], random)))
    },
    route: () => go(page, pick(ROUTES, random)),
    game: () => go(page, pick(GAMES, random)),
    // Chance alone would seldom finish a Reverse round.
    async giveUp() {
      for (const name of ['Give up', 'Give up and see a solution']) {
        await page.getByRole('button', { name, exact: true }).evaluateAll(([button]) => button?.click())
      }
    },
    // Without a group, Friends has little to tap.
    async chat() {
      // A stranger's result is always previewed, where a known player's would be added at once.
      const sender = `${pick(['Ada', 'Ben', 'Cy'], random)} ${'I'.repeat(++chats + 1)}`
      const text = `${sender}: ${pick(['Wordle 2,015', 'Fivefold 358'], random)} 2/6\n⬜⬜⬜⬜⬜\n🟩🟩🟩🟩🟩`
      await page.goto(`${app.host.url}?${new URLSearchParams({ text })}`)
      await page.getByRole('button', { name: 'Add results' }).press('Enter')
      await page.getByRole('button', { name: 'Add a chat' }).waitFor()
    },
    reload: () => page.reload(),
    async clockJump() {
      now += pick([0.3, 0.6, 1, 1, 2, 40, -1, -3], random) * DAY
      await setClock(page.context(), now)
      await returnToPage(page)
    },
  }
  const odds = {
    tap: 28,
    key: 32,
    chat: 1,
    words: 15,
    giveUp: 3,
    route: 4,
    game: 12,
    reload: 2,
    clockJump: 3,
  }
  const bag = Object.entries(odds).flatMap(([name, count]) => Array(count).fill(name))

  for (let step = 0; step < STEPS; step++) {
    const name = pick(bag, random)
    await steps[name]()
    const crash = await page.evaluate(
      () => document.title.startsWith('Something broke') && document.body.textContent,
    )
    expect(crash, `step ${step}, ${name}, at ${page.url()}`).toBe(false)
  }

  const lettersOf = (round) =>
    ({
      guess: () => guessesOf(round),
      reverse: () => [...shownWords(round), round.puzzle.answer],
      boards: () => boardsOf(round)[0].rows.map((row) => row.word),
    })
      [round.game]()
      .join('')
  const lost = async () => {
    const rounds = Object.values(await stored(page)).filter((record) => record.moves)
    const kept = new Set(rounds.filter((round) => statusOf(round) !== 'playing').map(lettersOf))
    return [...finished].filter((letters) => !kept.has(letters))
  }
  await page.reload()
  expect(finished.size).toBeGreaterThan(10)
  await expect.poll(lost).toEqual([])
})
