import fc from 'fast-check'
import { expect, test } from 'vitest'
import { emptyGroup } from '../../../src/core/league/group.ts'
import { pick, seededRandom, shuffled } from '../../../src/core/random.ts'
import { score } from '../../../src/core/score.ts'
import { gridText } from '../../../src/core/share-text.ts'
import { FORMS, resultsIn } from '../chat/chats.fixture.ts'
import { added, rowsOf, tableOf } from './league.fixture.ts'

const NAMES = [
  'Ada',
  'Ben 🐝',
  'Cy O’Neill',
  '+44 7700 900123',
  '~ Dédé',
  'مريم',
  'Mary-Jo van der Berg',
  'constructor',
]
const MISSES = ['crane', 'moist', 'alley', 'puppy', 'ample', 'apply', 'maple', 'jumbo']
const CHATTER = [
  'that was hard',
  'see you at 7:40?',
  'got it in 3/6 yesterday',
  'Wordle 1,000 was the worst',
  'https://example.org/a:b',
  'well done 💚',
  '💛💛💛💛💛',
  '-----',
]
const OTHER_GAMES = [
  '#Worldle #1500 2/6 (100%)\n🟩🟩🟩🟨⬜➡️\n🟩🟩🟩🟩🟩🎉',
  '#waffle1500 2/5\n\n🟩🟩🟩🟩🟩\n🟩⬜🟩⬜🟩\n🟩🟩⭐🟩🟩',
  'Daily Quordle 1500\n⬜🟨⬜⬜⬜ ⬜⬜🟨⬜⬜\n🟩🟩🟩🟩🟩 🟨⬜⬜🟩⬜',
  'Lingle 1,500 1/6\n🟩🟩🟩🟩🟩',
  '🟩⬜🟩⬜🟩\n⬜🟩⬜🟩⬜',
]
const QUOTATIONS = [
  (text) => `${text.replace(/^/gm, '> ')}\nwow`,
  (text) => `Loved “${text}”`,
  (text) => `Reacted 😂 to "${text}"`,
]

function randomLeague(random) {
  const one = (items) => pick(items, random)
  const names = shuffled(NAMES, random).slice(0, 2 + Math.floor(random() * 5))
  const results = []
  const messages = []
  const say = (sender, text) => messages.push({ sender, text })
  const play = (sender, number) => {
    const guesses = one([1, 2, 3, 4, 5, 6, 7])
    const words = [...shuffled(MISSES, random).slice(0, guesses - 1), 'apple'].slice(0, 6)
    const written = one([',', '.', ' ', ''].map((mark) => number.toLocaleString('en').replace(',', mark)))
    const heading = `${one(['Wordle ', 'wordle ', 'Wordle #'])}${written}${one([' ', '\n'])}${guesses > 6 ? 'X' : guesses}/6${one(['', '*'])}`
    const grid =
      random() < 0.9 &&
      gridText(
        words.map((word) => score(word, 'apple')),
        one(['light', 'dark', 'contrast']),
      )
    const text = [random() < 0.3 && one(CHATTER), heading, grid, random() < 0.3 && one(CHATTER)]
      .filter(Boolean)
      .join(one(['\n', '\n\n']))
    results.push({ sender, number, guesses })
    say(sender, text)
    if (random() < 0.3) say(one(names.filter((name) => name !== sender)), one(QUOTATIONS)(text))
  }
  for (let number = 996; number < 1004; number++) {
    for (const sender of names) {
      for (let times = one([0, 1, 1, 1, 2]); times > 0; times--) play(sender, number)
      if (random() < 0.4) say(one(names), one([...CHATTER, ...OTHER_GAMES]))
    }
  }
  return { results, messages }
}

/** The table as somebody would keep it on paper. */
function tableOnPaper(results) {
  const standing = results.filter(
    (a, place) =>
      !results.some(
        (b, other) =>
          a.sender === b.sender && a.number === b.number && (b.guesses - a.guesses || place - other) > 0,
      ),
  )
  const rows = [...new Set(standing.map(({ sender }) => sender))].map((name) => {
    const own = standing.filter(({ sender }) => sender === name)
    const won = own.filter(
      (a) => a.guesses < 7 && !standing.some((b) => b.number === a.number && b.guesses < a.guesses),
    )
    return {
      name,
      played: own.length,
      mean: own.reduce((sum, { guesses }) => sum + guesses, 0) / own.length,
      won: won.length,
    }
  })
  const ranked = rows.filter((a) => rows.every((b) => a.played >= b.played / 2))
  return rows.map((row) => [
    ranked.includes(row) ? 1 + ranked.filter(({ mean }) => mean < row.mean).length : undefined,
    row.name,
    row.played,
    row.mean,
    row.won,
  ])
}

const byName = (rows) => rows.toSorted((a, b) => (a[1] < b[1] ? -1 : 1))

test.each(Object.entries(FORMS))(
  'a random league is read back from %s, in any order and overlap',
  (_, write) => {
    fc.assert(
      fc.property(fc.noShrink(fc.integer()), (seed) => {
        const random = seededRandom(seed)
        const { results, messages } = randomLeague(random)
        const groupFrom = (pastes) =>
          pastes.reduce((group, paste) => added(group, resultsIn(write(paste)).sheets), emptyGroup('a'))
        const [early, late] = [random(), random()]
          .map((part) => Math.floor(part * messages.length))
          .sort((a, b) => a - b)
        const pastes = [messages.slice(0, late), messages.slice(early), messages.slice(early, late)]
        const whole = groupFrom([messages])
        expect(byName(rowsOf(tableOf(whole)))).toEqual(byName(tableOnPaper(results)))
        expect(groupFrom(shuffled(pastes, random))).toEqual(whole)
      }),
      { seed: 13, numRuns: 12 },
    )
  },
)
