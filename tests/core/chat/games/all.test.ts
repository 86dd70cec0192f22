import { describe, expect, test } from 'vitest'
import { OTHER_GAME_IDS } from '../../../../src/core/chat/games/all.ts'
import { isoDate } from '../../../../src/core/days.ts'
import { dayOfPuzzle } from '../../../../src/core/league/games.ts'
import { GRID } from '../chats.fixture.ts'
import { fromAda, passedOverIn, resultLines } from '../results.fixture.ts'

const SOLVED = '🟨🟨🟨🟨\n🟩🟩🟩🟩\n🟦🟦🟦🟦\n🟪🟪🟪🟪'
const KEYCAPS = '4️⃣5️⃣\n7️⃣9️⃣'

/** For each game: its puzzle of 2026-12-20, share texts with their results, and lookalikes with their reasons. */
const GAMES = {
  wordle: [2010, { 'Wordle 2,010 X/6*': '2010 X hard' }, { 'Wordle2 120 2/6': 'other-game Wordle2' }],
  connections: [
    1288,
    {
      [`Connections \nPuzzle #693\n${SOLVED}`]: '693 0',
      [`Connections Puzzle #1,288 ${SOLVED.replaceAll('\n', ' ')}`]: '1288 0',
      [`Connections\nPuzzle #693\n🟨🟨🟨🟨\n${'🟩🟦🟩🟩\n'.repeat(4)}`]: '693 4 X',
    },
    {
      [`Connections: Sports Edition\nPuzzle #93\n${SOLVED}`]: 'other-game Connections: Sports Edition',
      [`Archive March 3, 2025\nConnections\nPuzzle #631\n${SOLVED}`]: 'archive',
      'Connections\nPuzzle #693\n🟨🟨🟨🟨\n🟩🟦🟩🟩': 'no-score',
    },
  ],
  strands: [
    1022,
    {
      'Strands #424\n“Bright 💡 ideas”\n💡🔵🔵🟡\n🔵💡\n\n💡 next time': '424 2',
      'Strands #424\n“Tea”\n🔵🔵🟡': '424 0',
    },
    {},
  ],
  quordle: [
    1791,
    {
      [`🙂 Daily Quordle #1309\n${KEYCAPS}\nm-w.com/games/quordle/`]: '1309 25',
      'Daily Quordle 1309\n🟥🟥\n3️⃣9️⃣': '1309 32 X',
    },
    Object.fromEntries(
      ['Sequence', 'Extreme', 'Rescue', 'Chill', 'Practice', 'Weekly'].map((form) => [
        `Daily ${form} Quordle 1309\n${KEYCAPS}`,
        `other-game ${form} Quordle`,
      ]),
    ),
  ],
  octordle: [
    1791,
    {
      'Daily Octordle #863\n🔟7️⃣\n🕛5️⃣\n8️⃣9️⃣\n🕚🟥\nScore: 76': '863 76 X',
      'Daily Octordle #83\n4️⃣🕛\n🔟🕚\n5️⃣6️⃣\n8️⃣🕐': '83 69',
    },
    { [`Daily Sequence Octordle #83\n${KEYCAPS}\n${KEYCAPS}`]: 'other-game Sequence Octordle' },
  ],
  nerdle: [
    1796,
    { 'nerdlegame 1314 3/6\n\n🟪⬛🟪⬛⬛🟩🟪⬛': '1314 3' },
    { 'mini nerdlegame 1314 3/6': 'other-game Mini nerdle', 'quad nerdle 1314': 'other-game Quad nerdle' },
  ],
  worldle: [
    1794,
    { '#Worldle #1200 (05.05.2025) 3/6 (100%)\n🟩🟩🟨⬜⬜➡️': '1200 3', '#Worldle #1200 X/6': '1200 X' },
    {},
  ],
  palabra: [
    1809,
    { [`La palabra del día #1671 3/6\n\n${GRID}`]: '1671 3', 'Wordle (ES) #27 4/6': '27 4' },
    {},
  ],
  'le-mot': [
    1806,
    { 'Le Mot (@WordleFR) #1698 5/6': '1698 5', 'Le Mot (@WordleFR) #1698 💀/6': '1698 X' },
    { 'Le Mot (@WordleFR) archive #12 5/6': 'archive' },
  ],
  termo: [
    1813,
    {
      'joguei term.ooo #1789 4/6 🔥 1': '1789 4',
      'joguei term.ooo #1789 *2/6': '1789 2 hard',
      'term.ooo #17 3/6 *': '17 3 hard',
    },
    { 'term.ooo/2 #1738\n\n🟥6️⃣': 'other-game Term.ooo/2' },
  ],
  woerdl: [2010, { 'Wördl 298 6/6 🔥1': '298 6' }, {}],
}

describe.each(OTHER_GAME_IDS)('%s', (game) => {
  const [number, results, lookalikes] = GAMES[game]

  test('numbers its puzzles by date', () => {
    expect(isoDate(dayOfPuzzle(game, number))).toBe('2026-12-20')
  })

  test('is read from its share text, and its lookalikes are passed over', () => {
    for (const [text, result] of Object.entries(results))
      expect([resultLines(fromAda(text)), passedOverIn(fromAda(text))]).toEqual([
        [`Ada ${game} ${result}`],
        [],
      ])
    for (const [text, reason] of Object.entries(lookalikes))
      expect([resultLines(fromAda(text)), passedOverIn(fromAda(text))]).toEqual([[], [reason]])
  })
})

test('one message can hold a result of every game', () => {
  const firsts = OTHER_GAME_IDS.map((game) => [game, ...Object.entries(GAMES[game][1])[0]])
  expect(resultLines(fromAda(firsts.map(([, text]) => text).join('\n\n')))).toEqual(
    firsts.map(([game, , result]) => `Ada ${game} ${result}`),
  )
})
