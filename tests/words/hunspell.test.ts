import { expect, test } from 'vitest'
import { expandHunspell } from '../../scripts/words/dictionary/hunspell.ts'
import { readDebianFile } from '../../scripts/words/dictionary/sources.ts'

const spellings = (aff, dic) => expandHunspell(aff, dic, 5).map(({ spelling }) => spelling)

test('a rule applies only where its condition holds, and only the stem is a base form', () => {
  const aff = 'SFX S Y 2\nSFX S 0 s [aeiou]\nSFX S z ces z'
  expect(expandHunspell(aff, '3\ncasa/S\nluz/S\nperro/S', 5)).toEqual([
    { spelling: 'casa', isBase: true },
    { spelling: 'casas', isBase: false },
    { spelling: 'luz', isBase: true },
    { spelling: 'luces', isBase: false },
    { spelling: 'perro', isBase: true },
  ])
})

test('a long stem gives its short forms, a suffix may take another, and a prefix may join one', () => {
  const aff = 'SFX V Y 1\nSFX V ar o/S ar\nSFX S Y 1\nSFX S 0 s .\nPFX R Y 1\nPFX R 0 re .'
  expect(spellings(aff, '2\ncantar/V\natar/VR')).toEqual(['canto', 'atar', 'ato', 'atos', 'reato'])
})

test('flags may have two letters, and a bare stem or a forbidden spelling is no word', () => {
  const aff = 'FLAG long\nNEEDAFFIX ()\nFORBIDDENWORD {}\nSFX S. Y 1\nSFX S. 0 s .'
  expect(spellings(aff, '2\nchat/S.()\nchas/{}')).toEqual(['chats'])
})

test('a Debian source that is missing or different is refused, with the release to install', () => {
  const source = { release: 'wexample 1.0', sha256: '0' }
  expect(() => readDebianFile({ ...source, path: 'no-such-list' })).toThrow("install Debian's wexample 1.0")
  expect(() => readDebianFile({ ...source, path: 'package.json' })).toThrow(
    "differs from Debian's wexample 1.0",
  )
})
