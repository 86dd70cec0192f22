import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  completed,
  draftAt,
  enteredLetters,
  givenNext,
  pickedTile,
  resumedDraft,
  shownLetters,
  withBackspace,
  withKey,
  withSpace,
} from '../../src/core/reverse-draft.ts'
import { lexicon } from '../../src/words/lexicon.ts'

const lettersOf = (text) => [...text].map((letter) => (letter === '_' ? '' : letter))
const textOf = (letters) => letters.map((letter) => letter || '_').join('')
const rowOf = (given) => ({ given: lettersOf(given), isWord: lexicon.isAccepted })
const EMPTY = draftAt(lettersOf('_____'), 0)
/** "<" is Backspace. */
const type = (keys, draft = EMPTY) =>
  [...keys].reduce((before, key) => (key === '<' ? withBackspace(before) : withKey(before, key)), draft)
const shown = (given, keys, draft) => textOf(shownLetters(type(keys, draft), rowOf(given)))
const entered = (given, keys, draft) =>
  completed(enteredLetters(type(keys, draft), rowOf(given)), lettersOf(given))

const anyWord = fc.nat(lexicon.accepted.length - 1).map((index) => lexicon.accepted[index])
const anyLetters = fc.stringMatching(/^[abc]{5}$/)
const anyMask = fc.array(fc.boolean(), { minLength: 5, maxLength: 5 }).filter((mask) => mask.includes(false))
const masked = (word, mask) => [...word].map((letter, at) => (mask[at] ? letter : '_')).join('')
const runs = { seed: 1, numRuns: 2000 }

test.each([
  ['s_en_', 'pd', 'spend'],
  ['s_en_', 'spend', 'spend'],
  ['s_en_', 'spd', 'spend'],
  ['s_en_', 'ped', 'spend'],
  ['s_ent', 'sp', 'spent'],
  ['_o___', 'cooks', 'cooks'],
  ['_o___', 'coks', 'cooks'],
  ['_o___', 'cked', 'coked'],
  ['l____', 'lama', 'llama'],
  ['t____', 'thick', 'thick'],
  ['t____', 'hick', 'thick'],
  ['_ouse', 'm', 'mouse'],
  ['_ouse', 'train', 'train'],
  ['s_en_', 'p', 'spen'],
])('on %s, typing "%s" plays %s', (given, keys, word) => {
  expect(entered(given, keys)).toBe(word)
})

test('a first letter does not land on a given one', () => {
  expect(shown('s_en_', 'p')).toBe('_p___')
})

test('five keys are the word, wherever they began and whatever the row held or gives', () => {
  fc.assert(
    fc.property(
      anyLetters,
      anyLetters,
      anyMask,
      anyLetters,
      anyMask,
      fc.nat(5),
      (keys, answer, mask, old, kept, cursor) => {
        const draft = draftAt(lettersOf(masked(old, kept)), cursor)
        expect(entered(masked(answer, mask), keys, draft)).toBe(keys)
      },
    ),
    runs,
  )
})

test('as many keys as there are blanks fill the blanks, be it a word or not', () => {
  fc.assert(
    fc.property(fc.oneof(anyWord, anyLetters), anyMask, fc.nat(5), (word, mask, cursor) => {
      const missing = [...word].filter((_, at) => !mask[at]).join('')
      expect(entered(masked(word, mask), missing, draftAt(EMPTY.letters, cursor))).toBe(word)
    }),
    runs,
  )
})

test('the missing letters of a word fill the blanks of a row that held another', () => {
  fc.assert(
    fc.property(anyWord, anyMask, anyLetters, fc.constantFrom(0, 5), (word, mask, old, cursor) => {
      const missing = [...word].filter((_, at) => !mask[at]).join('')
      expect(entered(masked(word, mask), missing, draftAt([...old], cursor))).toBe(word)
    }),
    runs,
  )
})

test('a whole word appears letter by letter, unless its start is the missing letters of another', () => {
  fc.assert(
    fc.property(anyWord, anyMask, fc.integer({ min: 1, max: 5 }), (word, mask, count) => {
      const [given, keys] = [masked(word, mask), word.slice(0, count)]
      fc.pre(count !== mask.filter((isGiven) => !isGiven).length || !lexicon.isAccepted(entered(given, keys)))
      expect(shown(given, keys)).toBe(keys.padEnd(5, '_'))
    }),
    runs,
  )
})

test('Backspace takes back exactly the latest key, and five of them empty any row that was typed to its end', () => {
  fc.assert(
    fc.property(
      anyLetters,
      anyMask,
      fc.stringMatching(/^[abc]{0,4}$/),
      anyLetters,
      (answer, mask, keys, old) => {
        const given = masked(answer, mask)
        expect(shown(given, `${keys}a<`)).toBe(shown(given, keys))
        expect(shown(given, '<<<<<', draftAt([...old], 5))).toBe('_____')
      },
    ),
    runs,
  )
})

test('a sixth key is ignored', () => {
  expect(entered('_____', 'trains')).toBe('train')
})

test('after a refusal a letter starts the row afresh, and Backspace edits what was refused', () => {
  const refused = resumedDraft(lettersOf('spenx'), lettersOf('s_en_'))
  expect(shown('s_en_', 'c', refused)).toBe('_c___')
  expect(shown('s_en_', 'c<', refused)).toBe('_____')
  expect(entered('s_en_', 'ct', refused)).toBe('scent')
  expect(entered('s_en_', '<d', refused)).toBe('spend')
})

test('a picked tile takes the next letter, and leaves the rest of the row alone', () => {
  expect(shown('_____', 'a', draftAt(EMPTY.letters, 2))).toBe('__a__')
  expect(entered('_____', 'o', draftAt([...'stare'], 2))).toBe('store')
  expect(shown('_____', '<', draftAt([...'stare'], 2))).toBe('st_re')
})

test('a given tile that is passed over sheds a wrong letter', () => {
  expect(entered('s_en_', 'p', draftAt([...'trent'], 0))).toBe('spent')
})

test('Space leaves a blank, and past the last tile the cursor comes back for it', () => {
  const row = rowOf('s_en_')
  expect(shown('s_en_', 'd', withSpace(EMPTY, row))).toBe('____d')
  expect(pickedTile(withSpace(withSpace(EMPTY, row), row), row)).toBe(1)
})

test('a half-typed row goes on either way', () => {
  const draft = resumedDraft(lettersOf('sp___'), lettersOf('s_en_'))
  expect([entered('s_en_', 'end', draft), entered('s_en_', 'd', draft)]).toEqual(['spend', 'spend'])
})

test('the cursor waits on the next blank, and never on an empty ✓ tile', () => {
  const row = rowOf('s_en_')
  expect(['', 's', 'sp', 'spe', 'spend'].map((keys) => pickedTile(type(keys), row))).toEqual([1, 1, 4, 4, 5])
  expect(['', 's', 'sp', 'spe', 'spen'].map((keys) => givenNext(type(keys), row))).toEqual([
    's',
    '',
    'e',
    'n',
    '',
  ])
})
