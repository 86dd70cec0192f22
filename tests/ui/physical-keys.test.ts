import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { alphabetOf } from '../../src/core/language/language.ts'
import { keyNameOf } from '../../src/ui/physical-keys.ts'

test.each([
  ['a capital types its letter', { key: 'R', code: 'KeyR' }, 'r'],
  ['AZERTY types what the key says', { key: 'a', code: 'KeyQ' }, 'a'],
  ["AZERTY's comma is no M", { key: ',', code: 'KeyM' }, undefined],
  ['an accent is dropped', { key: 'é', code: 'Digit2' }, 'e'],
  ['Cyrillic goes by position', { key: 'ф', code: 'KeyA' }, 'a'],
  ['Greek goes by position', { key: 'σ', code: 'KeyS' }, 's'],
  ['a Cyrillic letter off the letter keys types nothing', { key: 'х', code: 'BracketLeft' }, undefined],
  ["Dvorak's apostrophe is no Q", { key: "'", code: 'KeyQ' }, undefined],
  ['a dead key types nothing', { key: 'Dead', code: 'KeyE' }, undefined],
  ['the space bar leaves a blank', { key: ' ', code: 'Space' }, 'space'],
  ['Ctrl+R types nothing', { key: 'r', code: 'KeyR', ctrlKey: true }, undefined],
  ['Cmd+R types nothing', { key: 'r', code: 'KeyR', metaKey: true }, undefined],
  ['AltGr is no shortcut', { key: 'á', ctrlKey: true, altKey: true, getModifierState: () => true }, 'a'],
  ['IME composition types nothing', { key: 'a', code: 'KeyA', isComposing: true }, undefined],
  ["an IME's first key types nothing", { key: 'Process', code: 'KeyA' }, undefined],
  ['a held Enter submits once', { key: 'Enter', repeat: true }, undefined],
  ['a held Backspace goes on deleting', { key: 'Backspace', repeat: true }, 'backspace'],
])('%s', (_, press, name) => {
  expect(keyNameOf({ getModifierState: () => false, ...press }, alphabetOf('en'))).toBe(name)
})

test.each([
  ['es', 'n', 'ñ'],
  ['es', 'Ñ', 'ñ'],
  ['es', 'e', 'e'],
  ['de', 'A', 'ä'],
  ['de', 'à', 'a'],
  ['de', 'ô', 'o'],
  ['fr', 'o', 'o'],
])('in %s, a dead key and then %s types %s', (language, key, name) => {
  expect(keyNameOf({ key, getModifierState: () => false }, alphabetOf(language), true)).toBe(name)
})

const [, ...layouts] = readFileSync(new URL('layouts.tsv', import.meta.url), 'utf8')
  .trim()
  .split(/\r?\n/)

test.each(layouts.map((line) => line.split('\t')))('on %s, "%s" on %s types %s', (_, key, code, right) => {
  expect(keyNameOf({ key, code, getModifierState: () => false }, alphabetOf('en')) ?? 'nothing').toBe(right)
})
