import { expect, test } from 'vitest'
import { takeHelp } from '../../src/core/guess-round.ts'
import { guessShareText } from '../../src/core/share-text.ts'
import { roundWith } from './examples.ts'

const won = (options) => roundWith('apple', ['alley', 'apple'], options)
const heading = (round) => guessShareText(round, 'light', '').split('\n')[0]

test('a result is a heading, a grid and a link', () => {
  expect(guessShareText(won(), 'dark', 'LINK')).toBe('Fivefold 359 2/6\n\n🟩🟨⬛🟨⬛\n🟩🟩🟩🟩🟩\n\nLINK')
})

test('another length is named in the heading, so that a chat can tell the games apart', () => {
  const round = roundWith('planet', ['stream', 'planet'], { rule: 'free' })
  expect(guessShareText(round, 'dark', 'LINK')).toBe(
    'Fivefold 6 letters 359 2/6\n\n⬛🟨⬛🟨🟨⬛\n🟩🟩🟩🟩🟩🟩\n\nLINK',
  )
})

test('high contrast shares orange for ✓ and blue for ↔', () => {
  expect(guessShareText(won(), 'contrast', '')).toContain('🟧🟦⬛🟦⬛')
})

test('plain words need no emoji and no marks', () => {
  expect(guessShareText(won({ rule: 'hard' }), 'words', 'LINK')).toBe(
    'Fivefold 359 2/6 (hard rule)\n\nRow 1: right place for letter 1; different place for letters 2, 4.\nRow 2: solved.\n\nLINK',
  )
})

test('the heading marks the rule, a loss, the Archive and help', () => {
  const lost = roundWith('apple', ['crane', 'moist', 'fuzzy', 'mamma', 'jumbo', 'alley'])
  const helped = takeHelp(roundWith('apple', [], { origin: { mode: 'practice', id: 'a' } }), 'hint', 1)
  expect(heading(won({ rule: 'hard' }))).toBe('Fivefold 359 2/6*')
  expect(heading(won({ rule: 'strict' }))).toBe('Fivefold 359 2/6**')
  expect(heading(lost)).toBe('Fivefold 359 X/6')
  expect(heading(won({ origin: { mode: 'archive', day: 20_454 } }))).toBe('Fivefold 1 2/6 (archive)')
  expect(heading(helped)).toMatch(/^Fivefold Practice .* \(with help\)$/)
})
