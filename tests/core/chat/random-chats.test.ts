import fc from 'fast-check'
import { expect, test } from 'vitest'
import { OTHER_GAME_IDS } from '../../../src/core/chat/games/all.ts'
import { puzzleOfDay } from '../../../src/core/league/games.ts'
import { pick, seededRandom, shuffled } from '../../../src/core/random.ts'
import { ALL_FORMS, lineOf, read } from './results.fixture.ts'

/** 2026-02-03, the date of every form's messages. */
const DAY = 20_487
const NAMES = ['Ada', 'Ben 🐝', 'Cy O’Neill', '+44 7700 900123', 'Dédé', 'مريم', 'Mary-Jo van der Berg']
const TALK = [
  'that was hard',
  'see you at 7:40?',
  'got it in 3/6 yesterday',
  'Hint: birds',
  'https://example.org/a:b',
  'well done 💚',
]

const grid = (guesses) =>
  [...Array(Math.min(guesses - 1, 6)).fill('⬜🟨⬜🟩⬜'), ...(guesses > 6 ? [] : ['🟩🟩🟩🟩🟩'])].join('\n')
const KEYCAPS = [...'0123456789'].map((digit) => `${digit}\ufe0f\u20e3`).concat('🔟', '🕚', '🕛', '🕐')

const outOfSix =
  (heading, picture = grid, loss = 'X') =>
  (number, one) => {
    const guesses = one([1, 2, 3, 4, 5, 6, 7])
    return [
      `${heading}${number} ${guesses > 6 ? loss : guesses}/6\n\n${picture(guesses)}`,
      guesses > 6 ? 'X' : guesses,
    ]
  }
const keycaps = (heading, boards, unsolved) => (number, one) => {
  const costs = Array.from({ length: boards }, () => one([3, 5, unsolved - 2, unsolved - 1, unsolved]))
  const marks = costs.map(
    (cost, board) => `${cost === unsolved ? '🟥' : KEYCAPS[cost]}${board % 2 ? '\n' : ''}`,
  )
  return [
    `${heading}${number}\n${marks.join('').trim()}`,
    `${costs.reduce((sum, cost) => sum + cost)}${costs.includes(unsolved) ? ' X' : ''}`,
  ]
}

/** Each gives a share text and its score. */
const SHARES = {
  wordle: outOfSix('Wordle '),
  guess: outOfSix('Fivefold '),
  palabra: outOfSix('La palabra del día #'),
  'le-mot': outOfSix('Le Mot (@WordleFR) #', grid, '💀'),
  termo: outOfSix('joguei term.ooo #'),
  woerdl: outOfSix('Wördl '),
  nerdle: outOfSix('nerdlegame ', () => '🟪⬛🟪⬛⬛🟩🟪⬛'),
  worldle: outOfSix('#Worldle #', () => '🟩🟩🟩🟨⬜➡️'),
  quordle: keycaps('Daily Quordle ', 4, 10),
  octordle: keycaps('Daily Octordle #', 8, 14),
  connections(number, one) {
    const mistakes = one([0, 1, 3, 4])
    const found = mistakes < 4 ? '🟨🟨🟨🟨\n🟩🟩🟩🟩\n🟦🟦🟦🟦\n🟪🟪🟪🟪' : ''
    return [
      `Connections\nPuzzle #${number}\n${'🟩🟦🟩🟩\n'.repeat(mistakes)}${found}`.trim(),
      mistakes < 4 ? mistakes : '4 X',
    ]
  },
  strands(number, one) {
    const hints = one([0, 1, 3])
    return [`Strands #${number}\n“Odds and ends”\n${'💡🔵'.repeat(hints)}🔵🟡\n🔵🔵`, hints]
  },
}

const NO_RESULTS = [
  (text) => `${text.replace(/^/gm, '> ')}\nwow`,
  (text) => `Loved “${text}”`,
  () => 'How did you get Wordle 1,690 X/6?!',
  () => `Don't Wordle 1690 - SURVIVED\n${grid(7)}`,
  () => `Garden Wordle 88 2/6\n${grid(2)}`,
  () => 'Daily Sequence Quordle 1471\n4️⃣5️⃣\n7️⃣9️⃣',
  () => `Archive March 3, 2025\nWordle 1,353 2/6\n${grid(2)}`,
]

/** No two results are of one puzzle, so that each tells whose it is. */
function randomChat(random) {
  const one = (items) => pick(items, random)
  const names = shuffled(NAMES, random).slice(0, 4)
  const messages = []
  const results = []
  for (const game of shuffled(Object.keys(SHARES), random)) {
    const [sender, number] = [one(names), puzzleOfDay(game, DAY)]
    const [share, score] = SHARES[game](number, one)
    results.push(`${sender} ${game} ${number} ${score}`)
    messages.push({
      sender,
      text: [random() < 0.3 && one(TALK), share, random() < 0.3 && one(TALK)].filter(Boolean).join('\n'),
    })
    if (random() < 0.5)
      messages.push({ sender: one(names), text: random() < 0.4 ? one(TALK) : one(NO_RESULTS)(share) })
  }
  return { messages, results }
}

const forSeeds = (check) =>
  fc.assert(
    fc.property(fc.noShrink(fc.integer()), (seed) => check(seededRandom(seed))),
    { seed: 20, numRuns: 8 },
  )

test('every game is in the random chats', () => {
  expect(Object.keys(SHARES)).toEqual(expect.arrayContaining(OTHER_GAME_IDS))
})

test.each(Object.entries(ALL_FORMS))(
  'every game is read from %s, among talk, quotes and lookalikes',
  (_, write) => {
    forSeeds((random) => {
      const { messages, results } = randomChat(random)
      expect(read(write(messages)).results.map(lineOf)).toEqual(results)
    })
  },
)

/** What a cut paste, a changed app or an unknown locale does to a stamp. The name itself is left whole. */
const DAMAGES = [
  (stamp) => stamp.replace(/\p{Nd}+/u, ''),
  (stamp) => stamp.replace(/(\p{Nd}):(\p{Nd})/u, '$1$2'),
  (stamp) => stamp.replace(/[[\]]/, ''),
  (stamp) => stamp.replace(/ [—-] /, ' '),
  (stamp) => stamp.replace(/[—-] /, '| '),
  (stamp) => stamp.replace(/[./]/g, '·'),
  (stamp) => stamp.replace(/\t| {2}/, ' '),
]

const HAS_STAMPS = Object.entries(ALL_FORMS).filter(
  ([name]) => !/JSON|CSV|Messenger|Google|Telegram, exported|typed/.test(name),
)

test.each(HAS_STAMPS)(
  'where starts are damaged in %s, a result is asked about and never given to another',
  (_, write) => {
    forSeeds((random) => {
      const { messages, results } = randomChat(random)
      const written = messages.map(({ sender, text }) => {
        const [stamp, after] = write([{ sender: '\0', text: '\u0001' }]).split('\u0001')
        const whole = write([{ sender, text }])
        const body = whole.slice(stamp.replace('\0', sender).length, whole.length - after.length)
        return (random() < 0.25 ? pick(DAMAGES, random)(stamp) : stamp).replace('\0', sender) + body + after
      })
      const found = read(written.join('\n')).results.map(lineOf)
      const unnamed = (line) => line.replace(/^.*? (?=\S+ \d+ \S+(?: X)?$)/, '? ')
      const asked = new Set(found.filter((line) => line.startsWith('? ')))
      expect(found.filter((line) => !asked.has(line) && !results.includes(line))).toEqual([])
      expect(results.filter((line) => !found.includes(line) && !asked.has(unnamed(line)))).toEqual([])
    })
  },
)
