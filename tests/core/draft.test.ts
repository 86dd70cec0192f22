import fc from 'fast-check'
import { expect, test } from 'vitest'
import { draftText, edited, readDraft } from '../../src/core/draft.ts'

const KEYS = { '<': 'backspace', ' ': 'space', '[': 'left', ']': 'right' }
const after = (keys, length = 5) =>
  [...keys].reduce((draft, key) => edited(draft, KEYS[key] ?? key), readDraft('', length))

test.each([
  ['letters fill the tiles from the left', 'cra', 'cra..3'],
  ['a sixth letter is dropped', 'cranes', 'crane5'],
  ['backspace takes the last letter', 'crane<', 'cran.4'],
  ['backspace on an empty row does nothing', '<', ''],
  ['a space leaves a blank', 'c an', 'c.an.4'],
  ['past the end, a letter goes into the blank', 'c aner', 'crane5'],
  ['a letter replaces the one under the cursor', 'crane[[[o', 'crone3'],
  ['backspace takes the letter under the cursor', 'crane[[<', 'cra.e3'],
  ['the cursor stays on the row', '[]]]]]]]', '.....4'],
])('%s', (_, keys, text) => {
  expect(draftText(after(keys))).toBe(text)
})

test('any draft of any length keeps its size, and survives being kept as text', () => {
  const keys = fc.array(fc.constantFrom(...'ab< []'))
  fc.assert(
    fc.property(keys, fc.integer({ min: 4, max: 7 }), (pressed, length) => {
      const draft = after(pressed, length)
      expect(draft.letters).toHaveLength(length)
      expect(readDraft(draftText(draft), length)).toEqual(draft)
    }),
    { seed: 1 },
  )
})

test('letters kept by the first release are a draft, and damaged text is none', () => {
  expect([readDraft('cra', 5), readDraft('<b>', 5)]).toEqual([after('cra'), after('')])
})
