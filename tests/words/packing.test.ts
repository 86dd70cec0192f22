import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { packBlocks, packPlaces, packSorted } from '../../scripts/words/pack.ts'
import { readDefinitions, readEntries } from '../../scripts/words/read.ts'
import { unpackPlaces } from '../../src/words/packed-lexicon.ts'
import { unpackSorted } from '../../src/words/unpack.ts'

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
  expect(packSorted(['crane', 'crank', 'crash'])).toBe('CraneFEh')
})

test('any list survives packing, sorted or as places', () => {
  fc.assert(
    fc.property(words, (list) => {
      const sorted = list.toSorted()
      expect(unpackSorted(packSorted(sorted))).toEqual(sorted)
      expect(unpackPlaces(packPlaces(list, sorted), sorted)).toEqual(list)
    }),
    { seed: 5 },
  )
})

test('a list that would unpack wrongly is refused, with the word named', () => {
  expect(() => packSorted(['crane', 'apple'])).toThrow('"apple" follows "crane"')
  expect(() => packSorted(['crane', 'crane'])).toThrow('without repeats')
  expect(() => packBlocks(['crane', 'apple'])).toThrow('"apple" follows "crane"')
  expect(() => packPlaces(['zzzzz'], ['crane'])).toThrow('"zzzzz" is not an accepted word')
  expect(() => packPlaces([], Array(13_825).fill('crane'))).toThrow('over 13824 accepted words')
})

test('a list may have Windows line ends, but a line that is no word is named', () => {
  expect(readEntries(fileOf('apple\r\n\r\ncrane\r\n'))).toEqual([['apple'], ['crane']])
  expect(() => readEntries(fileOf('apple\nCrane\n'))).toThrow('line 2: "Crane"')
  expect(() => readDefinitions(fileOf('apple\tnoun\ta fruit\n'))).toThrow('"apple" needs')
})
