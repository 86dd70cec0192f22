import fc from 'fast-check'
import { expect, test } from 'vitest'
import { guessCode, readGuessCode, TEXT_LIMITS } from '../../src/core/guess-code.ts'
import { sealCode } from '../../src/core/link-code.ts'
import { readReverseCode } from '../../src/core/reverse-code.ts'
import { anyWord } from './examples.ts'

const puzzle = { answer: 'apple', message: 'Happy birthday, Mum! 🎂' }
const code = guessCode(puzzle)

test('a code carries any word and any message, in letters and digits only', () => {
  fc.assert(
    fc.property(anyWord, fc.string({ unit: 'binary', maxLength: 140, size: 'max' }), (answer, message) => {
      const made = guessCode({ answer, message })
      expect(made).toMatch(/^g1[0-9A-Za-z]+$/)
      expect(made.toLowerCase()).not.toContain(answer)
      expect(readGuessCode(made).puzzle).toEqual({ answer, message })
    }),
    { seed: 5, numRuns: 300 },
  )
})

test('a word alone makes a code of 13 characters', () => {
  expect(guessCode({ answer: 'apple', message: '' })).toHaveLength(13)
})

test('a message of 140 emoji fits, and one more character is refused', () => {
  const message = '🎂'.repeat(140)
  expect(readGuessCode(guessCode({ answer: 'apple', message })).puzzle.message).toBe(message)
  expect(() => guessCode({ answer: 'apple', message: `${message}!` })).toThrow('140')
})

test('a code that is cut short or has a character changed never opens as another word', () => {
  for (let place = 2; place < code.length; place++) {
    const changed = code.slice(0, place) + (code[place] === 'x' ? 'y' : 'x') + code.slice(place + 1)
    expect(readGuessCode(code.slice(0, place)).kind).toBe('damaged-code')
    expect(readGuessCode(changed).kind).toBe('damaged-code')
  }
})

test.each(['.', ').', '!', '”', '%20', '/', '_*'])(
  '"%s" after a code is forgiven, and names the same round',
  (tail) => {
    expect(readGuessCode(code + tail)).toEqual({ kind: 'puzzle', code, puzzle })
  },
)

test("a newer code, the other game's and no code at all are told apart", () => {
  expect(readGuessCode(code.replace('g1', 'g4'))).toEqual({ kind: 'newer-code' })
  expect(readGuessCode(sealCode('reverse', Uint8Array.of(1)))).toEqual({
    kind: 'other-game',
    game: 'reverse',
  })
  expect(readGuessCode('hello')).toEqual({ kind: 'not-a-code' })
})

test('a sound envelope around something that is no word does not open', () => {
  expect(readGuessCode(sealCode('guess', new TextEncoder().encode('<img>'))).kind).toBe('damaged-code')
})

// Any UTF-16 at all, lone surrogates and byte-order marks included, as a paste can leave in a field.
const oddUnit = fc.oneof(
  fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
  fc.constantFrom(...'\ufeff\ud83c \0ÿ'),
)
const textOf = (limit) =>
  fc.oneof(fc.constant(''), fc.string({ unit: oddUnit, maxLength: limit, size: 'max' }))
const anyPuzzle = fc.record({
  answer: fc.stringMatching(/^[a-z]{4,7}$/),
  message: textOf(TEXT_LIMITS.message),
  clue: textOf(TEXT_LIMITS.clue),
  maker: textOf(TEXT_LIMITS.maker),
})

test('every link that can be made opens as its puzzle, and is of version 1 whenever that can hold it', () => {
  fc.assert(
    fc.property(anyPuzzle, (made) => {
      const link = guessCode(made)
      const { clue = '', maker = '', ...opened } = readGuessCode(`${link}).`).puzzle
      const wellFormed = Object.entries(made).map(([field, text]) => [field, text.toWellFormed()])
      expect({ ...opened, clue, maker }).toEqual(Object.fromEntries(wellFormed))
      const fitsVersion1 = made.answer.length === 5 && !made.clue && !made.maker
      expect(link).toMatch(fitsVersion1 ? /^g1[0-9A-Za-z]+$/ : /^g2[0-9A-Za-z]+$/)
    }),
    { seed: 5, numRuns: 400 },
  )
})

test('an empty clue and name leave a five-letter link as it always was', () => {
  expect(guessCode({ answer: 'apple', message: '', clue: '', maker: '' })).toBe('g1TH22afIq2J1')
})

test('the fullest puzzle opens, and one more character in any text is refused by name', () => {
  const texts = Object.entries(TEXT_LIMITS).map(([field, limit]) => [field, '🎂'.repeat(limit)])
  const fullest = { answer: 'jukebox', ...Object.fromEntries(texts) }
  expect(guessCode(fullest)).toHaveLength(1364)
  expect(readGuessCode(guessCode(fullest)).puzzle).toEqual(fullest)
  for (const [field, text] of texts)
    expect(() => guessCode({ ...fullest, [field]: `${text}!` })).toThrow(field)
})

test('a version 2 code that is cut short, changed or renumbered never opens', () => {
  const whole = guessCode({ answer: 'planet', message: '', clue: 'We live on one', maker: 'Ms Okoro' })
  for (let place = 2; place < whole.length; place++) {
    const changed = whole.slice(0, place) + (whole[place] === 'x' ? 'y' : 'x') + whole.slice(place + 1)
    expect([whole.slice(0, place), changed].map((text) => readGuessCode(text).kind)).toEqual([
      'damaged-code',
      'damaged-code',
    ])
  }
  expect(readGuessCode(whole.replace('g2', 'g1')).kind).toBe('damaged-code')
  expect(readGuessCode(code.replace('g1', 'g2')).kind).toBe('damaged-code')
  expect(readReverseCode(whole.replace('g2', 'r3')).kind).toBe('newer-code')
})

test.each([
  ['three letters', 'cat'],
  ['eight letters', 'elephant'],
  ['capitals', 'PLANET'],
  ['a puzzle that version 1 holds', 'apple'],
  ['a field too many', 'planet\xffa\xffb\xffc\xffd'],
  ['an overlong clue', `planet\xff${'a'.repeat(81)}`],
  ['broken UTF-8', 'planet\xff\xc3'],
])('a sound version 2 envelope around %s does not open', (_, payload) => {
  expect(readGuessCode(sealCode('guess', Buffer.from(payload, 'latin1'), 2)).kind).toBe('damaged-code')
})
