import fc from 'fast-check'
import { expect, test } from 'vitest'
import { guessCode, readGuessCode } from '../../src/core/guess-code.ts'
import { sealCode } from '../../src/core/link-code.ts'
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
  expect(readGuessCode(code.replace('g1', 'g2'))).toEqual({ kind: 'newer-code' })
  expect(readGuessCode(sealCode('reverse', Uint8Array.of(1)))).toEqual({
    kind: 'other-game',
    game: 'reverse',
  })
  expect(readGuessCode('hello')).toEqual({ kind: 'not-a-code' })
})

test('a sound envelope around something that is no word does not open', () => {
  expect(readGuessCode(sealCode('guess', new TextEncoder().encode('<img>'))).kind).toBe('damaged-code')
})
