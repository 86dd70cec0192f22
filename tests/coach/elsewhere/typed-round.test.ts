import { expect, test } from 'vitest'
import { firstBreak, readTypedRound, underObeyedRule } from '../../../src/coach/elsewhere/typed-round.ts'
import { playedCode, readPlayedCode } from '../../../src/core/played-round.ts'
import { played } from '../coaching.ts'

const read = (guesses, answer = '', rule = 'free') => readTypedRound({ guesses, answer, rule })
const SIX_MISSES = 'crane moist light might night sight'

test.each([
  'crane moist razor',
  'CRANE, Moist,razor.',
  '\ufeff crane\r\nmoist\r\n\r\nrazor\n',
  'crane\u00a0moist\u200b\trazor',
  '1. crane\n2) moist\n3: razor',
  'crane → moist -> razor!',
  '“crâne”; "moist" / ＲＡＺＯＲ',
  'cra\u0302ne moist razor',
  '⬜️🟨🟨⬜️⬜️ CRANE\n⬛🟨⬛⬛⬛ MOIST\n🟩🟩🟩🟩🟩 RAZOR',
  '1️⃣ crane 2️⃣ moist 3️⃣ razor',
])('%j is the same game as a clean one', (text) => {
  expect(read(text)).toEqual(played('razor', 'crane moist razor'))
})

test('the clues follow from the answer of a lost game, at any length, and a guess need not be in our list', () => {
  expect(read(SIX_MISSES, ' Fight ', 'hard')).toEqual(played('fight', SIX_MISSES, 'hard'))
  expect(read('qzxjk razor', 'razor')).toEqual(played('razor', 'qzxjk razor'))
  expect(read('strain planet')).toEqual(played('planet', 'strain planet'))
})

test.each([
  ['', '', 'guesses', /Type your guesses/],
  [' , ', 'razor', 'guesses', /Type your guesses/],
  ['crane mois razor', '', 'guesses', /CRANE has five letters, but MOIS has four/],
  ['cranemoist', '', 'guesses', /CRANEMOIST has 10 letters/],
  ['crane m0ist razor', '', 'guesses', /not “0”/],
  ['crane слово', '', 'guesses', /have no “С”/],
  ['crane niños', '', 'guesses', /have no “Ñ”/],
  [`${SIX_MISSES} fight`, '', 'guesses', /7 guesses.*under Answer/],
  [`${SIX_MISSES} fight`, 'razor', 'guesses', /7 guesses.*at most\.$/],
  ['crane razor moist', 'razor', 'guesses', /RAZOR won on row 2/],
  ['razor crane razor', '', 'guesses', /RAZOR won on row 1/],
  ['crane moist', 'razor', 'guesses', /this has two. If you found RAZOR/],
  [SIX_MISSES, 'fights', 'answer', /FIGHTS has six/],
  [SIX_MISSES, 'fight tight', 'answer', /one word/],
  ['crane '.repeat(10_000), '', 'guesses', /too long/],
])('a game that cannot be read says why (%#)', (guesses, answer, field, message) => {
  expect(read(guesses, answer)).toEqual({ field, message: expect.stringMatching(message) })
})

test('rows that break the chosen rule are named, and judged under the strictest that they keep', () => {
  const dropsTheR = played('razor', 'crane moist razor', 'strict')
  expect(firstBreak(dropsTheR)).toMatchObject({
    row: 1,
    breach: { kind: 'too-few-copies', letter: 'r', row: 0 },
  })
  expect(underObeyedRule(dropsTheR).rule).toBe('free')
  expect(underObeyedRule(played('razor', 'crane trail razor', 'strict')).rule).toBe('hard')
  expect(underObeyedRule(played('razor', 'crane razor', 'hard')).rule).toBe('hard')
  expect(underObeyedRule(played('razor', 'crane crane razor', 'strict')).rule).toBe('hard')
})

test('a code gives back its round, and a damaged one gives none', () => {
  for (const round of [
    played('hard', 'free hard', 'hard'),
    played('fight', SIX_MISSES),
    played('sight', SIX_MISSES),
  ]) {
    expect(readPlayedCode(playedCode(round))).toEqual(round)
  }
  const damaged = [
    '',
    'free',
    'easy-crane',
    'free-crane-mois',
    'free-razor-crane-razor',
    `free-${'aaaa-'.repeat(7)}bbbb`,
  ]
  expect(damaged.map(readPlayedCode).filter(Boolean)).toEqual([])
})
