import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { packPlaces, packSorted } from '../../scripts/words/pack.ts'
import { readDefinitions, readEntries } from '../../scripts/words/read.ts'
import { ENGLISH_FIVE } from '../../src/core/word-pack.ts'
import { unpackPlaces, unpackSorted } from '../../src/words/unpack.ts'

// Few letters, the alphabet's ends among them, so that neighbours share beginnings of every length.
const word = fc.string({ unit: fc.constantFrom(...'abmz'), minLength: 5, maxLength: 5 })
const words = fc.uniqueArray(word, { maxLength: 200, size: 'max' })

function fileOf(text) {
  const folder = mkdtempSync(join(tmpdir(), 'fivefold-words-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  writeFileSync(join(folder, 'list.txt'), text)
  return join(folder, 'list.txt')
}

test('a word is packed as its change from the one before', () => {
  expect(packSorted(['crane', 'crank', 'crash'], 'en')).toBe('CraneFEh')
})

test('any list survives packing, sorted or as places', () => {
  fc.assert(
    fc.property(words, (list) => {
      const sorted = list.toSorted()
      expect(unpackSorted(packSorted(sorted, 'en'), 'en')).toEqual(sorted)
      expect(unpackPlaces(packPlaces(list, sorted), sorted)).toEqual(list)
    }),
    { seed: 5 },
  )
})

test('a list that would unpack wrongly is refused, with the word named', () => {
  expect(() => packSorted(['crane', 'apple'], 'en')).toThrow('"apple" follows "crane"')
  expect(() => packSorted(['crane', 'crane'], 'en')).toThrow('without repeats')
  expect(() => packSorted(['crane', 'señor'], 'en')).toThrow('"señor" cannot be packed')
  expect(() => packSorted(['crane', 'cranes'], 'en')).toThrow('"cranes" cannot be packed')
  expect(() => packPlaces(['zzzzz'], ['crane'])).toThrow('"zzzzz" is not an accepted word')
})

test.each([1296, 13_825, 50_000])('a list of %i words has a place for its last', (count) => {
  const list = Array.from({ length: count }, (_, place) => `word ${place}`)
  const ends = [list.at(-1), list[0]]
  expect(unpackPlaces(packPlaces(ends, list), list)).toEqual(ends)
})

test('a list may have Windows line ends, but a line that is no word is named', () => {
  expect(readEntries(fileOf('apple\r\n\r\ncrane\r\n'), ENGLISH_FIVE)).toEqual([['apple'], ['crane']])
  expect(() => readEntries(fileOf('apple\nCrane\n'), ENGLISH_FIVE)).toThrow('line 2: "Crane"')
  expect(() => readDefinitions(ENGLISH_FIVE, fileOf('apple\tnoun\ta fruit\n'))).toThrow('"apple" needs')
})
