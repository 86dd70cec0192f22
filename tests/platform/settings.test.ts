import { expect, test } from 'vitest'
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
