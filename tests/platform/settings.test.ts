import { expect, test } from 'vitest'
import { layoutFor } from '../../src/core/language/alphabet.ts'
import { alphabetOf } from '../../src/core/language/language.ts'
import { parseSettings } from '../../src/platform/settings.ts'

const DEFAULTS = {
  theme: 'system',
  highContrast: false,
  rule: 'free',
  reverseLevel: 'free',
  keyLayout: 'qwerty',
  enterSide: 'left',
  haptics: true,
  shareInWords: false,
  shareVerdict: false,
  ownMidnight: false,
  pinned: [],
  dropped: {},
}

test.each([undefined, null, 7, 'dark', []])('%j gives the default settings', (stored) => {
  expect(parseSettings(stored)).toEqual(DEFAULTS)
})

test('one unknown value does not cost the other settings', () => {
  expect(parseSettings({ theme: 'sepia', rule: 'hard', haptics: false })).toEqual({
    ...DEFAULTS,
    rule: 'hard',
    haptics: false,
  })
})

test('French words have AZERTY keys until the player chooses others, QWERTY included', () => {
  const french = (stored) => layoutFor(alphabetOf('fr'), parseSettings(stored))
  expect(french({ keyLayout: 'qwerty' })).toBe('azerty')
  expect(french({ keyLayout: 'qwertz' })).toBe('qwertz')
  expect(french({ keyLayout: 'qwerty', isLayoutChosen: true })).toBe('qwerty')
})
