import { expect, test } from 'vitest'
import { atTime, nor, withStop } from '../../../src/text/es/grammar.ts'

test('a sentence that ends in a time has one full stop, on any clock', () => {
  expect(['19:00', '1:00 p.m.'].map((clock) => withStop(atTime(clock)))).toEqual([
    'a las 19:00.',
    'a la 1:00 p.m.',
  ])
})

test('letters that a word lacks are joined by "ni"', () => {
  expect([['R'], ['R', 'S'], ['R', 'S', 'T']].map(nor)).toEqual(['R', 'R ni S', 'R, S ni T'])
})
