import { expect, test } from 'vitest'
import { alphabetOf } from '../../src/core/language/language.ts'
import { readWordIn } from '../../src/core/word.ts'

test.each([
  ['en', 'NIÑO', { kind: 'not-a-letter', character: 'ñ' }],
  ['en', 'nin\u0303os', { kind: 'not-a-letter', character: 'ñ' }],
  ['en', 'Crème', { kind: 'word', word: 'creme' }],
  ['es', 'NIÑO', { kind: 'word', word: 'niño' }],
  ['es', 'ÁRBOL', { kind: 'word', word: 'arbol' }],
])('an accent folds, and a letter that the words lack is refused: %s %s', (language, typed, reading) => {
  expect(readWordIn(alphabetOf(language), typed, [4, 5])).toEqual(reading)
})
