import { guessCode } from '../../../src/core/guess-code.ts'
import { reverseCode } from '../../../src/core/reverse-code.ts'
import { score } from '../../../src/core/score.ts'
import { HELP_TOPICS } from '../../../src/text/en/help/topics.ts'
import TABLE_LINKS from '../../formats/samples/table-links-1.json' with { type: 'json' }
import { boardsAnswers, guessAnswer } from '../../words/english.ts'
import { TODAY } from './app.ts'
import { typeWords } from './play.ts'
import { pickScreenshot, screenshotOf, TOAST } from './screenshots.ts'
import { untilIdle } from './waiting.ts'

const MISSES = ['crane', 'moist', 'fuzzy', 'mamma', 'jumbo', 'alley']
const GRID = '🟨⬛🟩⬛⬛\n🟩🟨⬛🟨⬛\n🟩🟩🟩🟩🟩'
const LONGEST_MESSAGE = 'Many happy returns, and may all your guesses be green. '.repeat(3).slice(0, 140)
const FULLEST_GUESS = {
  answer: 'jukebox',
  message: '',
  clue: LONGEST_MESSAGE.slice(0, 80),
  maker: 'Mrs Featherstonehaugh, Year 10',
}
const TALLEST_REVERSE = {
  puzzle: { answer: 'apple', rows: MISSES.map((word) => score(word, 'apple')), guesses: MISSES },
  rule: 'free',
}

const finish = (words) => async (page) => {
  await typeWords(page, ...words)
  await page.waitForSelector('.result-steps a')
}

async function fillGrid(page) {
  await page.getByLabel('Answer', { exact: true }).fill('apple')
  await page.getByLabel('Grid', { exact: true }).fill(GRID)
}

async function addChat(page) {
  const senders = ['Ada', 'Great-aunt Philomena from the allotments', '+44 7700 900123']
  const chat = senders.map((sender) => `[7:40] ${sender}: Fivefold 359 3/6\n${GRID}`).join('\n')
  await page.getByLabel('Chat', { exact: true }).fill(chat)
  await page.getByRole('button', { name: 'Add results' }).tap()
  await page.waitForSelector('[data-player]')
  await untilIdle(page)
}

async function checkScreenshot(page) {
  await pickScreenshot(page, screenshotOf(MISSES.join(' '), { answer: 'apple', cover: TOAST }))
  await page.waitForSelector('[data-reading]')
  // Only an English game can be Wordle, and the tour runs in every language.
  await page.getByLabel('Language of the words').selectOption('en')
  await page.getByRole('button', { name: 'Another day' }).tap()
}

async function pasteResult(page) {
  await page.getByLabel('Guesses', { exact: true }).fill(`Wordle 2,000 3/6\n${GRID}`)
  await untilIdle(page)
  await page.getByRole('button', { name: '10 Dec' }).tap()
}

/** Friends fills in from storage, which may move `control`. */
const tapInFriends = (control, outcome) => async (page) => {
  await untilIdle(page)
  await page.tap(control)
  await page.waitForSelector(outcome)
}

/** Every route, and what to do there so that it shows its fullest state. Later stops need earlier rounds. */
export const TOUR = [
  ['#/'],
  ['#/guess', finish(['crane', 'moist', 'fuzzy', guessAnswer(TODAY)])],
  ['#/guess/2026-03-14', (page) => typeWords(page, 'crane', 'alley', 'xxxxx')],
  ['#/guess/archive'],
  ['#/guess/practice', (page) => page.waitForSelector('.play-tools button')],
  ['#/guess/create', (page) => page.getByLabel('Secret word').fill('frodo')],
  [`#/guess/custom/${guessCode({ answer: 'apple', message: LONGEST_MESSAGE })}`, finish(MISSES)],
  [`#/round/guess/daily/${TODAY}`, (page) => page.waitForSelector('.result-steps a')],
  [`#/coach/guess/daily/${TODAY}`, (page) => page.waitForSelector('.coach-line [data-row]')],
  [
    '#/coach/game/hard-station-dilemma-planets',
    (page) =>
      page
        .getByRole('button', { name: 'Keep game' })
        .tap()
        .then(() => page.waitForSelector('.coach-line [data-row]')),
  ],
  [
    '#/coach/drill/free-crane-boron-baron-moron/2',
    (page) => typeWords(page, ...MISSES.slice(1)).then(() => page.waitForSelector('[data-drill=judged]')),
  ],
  ['#/coach', (page) => page.waitForSelector('[data-opener]')],
  ['#/coach', checkScreenshot],
  ['#/coach', pasteResult],
  ['#/guess-4/practice', (page) => typeWords(page, 'tale')],
  ['#/guess-6/2026-03-14', finish(['stream', 'hockey', 'zigzag', 'zipper', 'zither', 'zombis'])],
  [`#/guess/custom/${guessCode(FULLEST_GUESS)}`, (page) => typeWords(page, 'painter', 'mammoth')],
  ['#/reverse', (page) => typeWords(page, 'fuzzy')],
  ['#/reverse/2026-03-14'],
  ['#/reverse/archive'],
  ['#/reverse-free'],
  ['#/reverse-hard/2026-03-14', (page) => page.getByRole('button', { name: 'Hard level' }).tap()],
  ['#/reverse-strict/archive'],
  ['#/reverse/practice'],
  ['#/reverse/create', (page) => fillGrid(page).then(() => page.waitForSelector('[data-link]'))],
  [`#/reverse/custom/${reverseCode(TALLEST_REVERSE)}`, finish(MISSES)],
  ['#/boards-2', finish(['crane', ...boardsAnswers(TODAY, 2)])],
  ['#/boards-4/archive'],
  ['#/boards-4/practice', (page) => typeWords(page, 'crane')],
  ['#/boards-8/2026-03-14', (page) => typeWords(page, 'crane', 'moist')],
  [`#/coach/boards-2/daily/${TODAY}`, (page) => page.waitForSelector('[data-boards-review]')],
  ['#/solver/reverse', (page) => fillGrid(page).then(() => page.waitForSelector('[data-word]'))],
  ['#/solver/guess'],
  ['#/today', (page) => page.getByText('More games').tap()],
  [
    '#/today',
    async (page) => {
      await page.getByText('More games').tap()
      await page.getByRole('button', { name: 'Choose my games' }).tap()
      await page.waitForSelector('dialog')
    },
  ],
  [
    '#/today',
    (page) =>
      page
        .getByRole('button', { name: 'Practice' })
        .tap()
        .then(() => page.waitForSelector('dialog')),
  ],
  ['#/friends', addChat],
  ['#/friends', tapInFriends('[data-name=Ada] button', 'dialog')],
  ['#/friends', tapInFriends('.friends-period > .primary', '[data-link]')],
  ['#/friends', tapInFriends('.friends-edit', 'dialog')],
  ['#/friends/out-of-six', (page) => page.waitForSelector('[data-player]')],
  ['#/friends/chess'],
  [
    `#/table/${TABLE_LINKS[0].code}`,
    (page) => page.getByRole('button', { name: 'Keep this group' }).waitFor(),
  ],
  ['#/stats', (page) => page.waitForSelector('[data-stat]')],
  ['#/settings'],
  ['#/open'],
  ['#/help'],
  ...HELP_TOPICS.map(({ slug }) => [`#/help/${slug}`]),
  ['#/about'],
  ['#/nowhere'],
]
