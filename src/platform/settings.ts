import { computed } from '@preact/signals'
import type { Choices } from '../core/day/my-games.ts'
import type { LayoutSetting } from '../core/language/alphabet.ts'
import { RULES, type Rule } from '../core/rules.ts'
import { ALL_VARIANTS } from '../core/variant.ts'
import { keep, kept } from './kept.ts'

const THEMES = ['system', 'light', 'dark'] as const
const KEY_LAYOUTS = ['qwerty', 'azerty', 'qwertz'] as const

export interface Settings extends LayoutSetting, Pick<Choices, 'pinned' | 'dropped'> {
  readonly theme: (typeof THEMES)[number]
  readonly highContrast: boolean
  /** For Guess. */
  readonly rule: Rule
  /** The level of Reverse last played, or chosen for Practice. */
  readonly reverseLevel: Rule
  readonly enterSide: 'left' | 'right'
  readonly haptics: boolean
  readonly shareInWords: boolean
  /** Puts skill and luck into a round's share text. */
  readonly shareVerdict: boolean
  /** Keeps the app's today on the player's own date until their midnight. */
  readonly ownMidnight: boolean
}

/** Whatever is missing or unknown takes its default. */
export function parseSettings(stored: unknown): Settings {
  const given: Partial<Record<keyof Settings, unknown>> = Object(stored)
  const dropped: Record<string, unknown> = Object(given.dropped)
  return {
    theme: THEMES.find((theme) => theme === given.theme) ?? 'system',
    highContrast: given.highContrast === true,
    rule: RULES.find((rule) => rule === given.rule) ?? 'free',
    reverseLevel: RULES.find((rule) => rule === given.reverseLevel) ?? 'free',
    keyLayout: KEY_LAYOUTS.find((layout) => layout === given.keyLayout) ?? 'qwerty',
    ...(given.isLayoutChosen === true && { isLayoutChosen: true }),
    enterSide: given.enterSide === 'right' ? 'right' : 'left',
    haptics: given.haptics !== false,
    shareInWords: given.shareInWords === true,
    shareVerdict: given.shareVerdict === true,
    ownMidnight: given.ownMidnight === true,
    pinned: ALL_VARIANTS.filter((variant) => Array.isArray(given.pinned) && given.pinned.includes(variant)),
    dropped: Object.fromEntries(Object.entries(dropped).filter(([, day]) => Number.isInteger(day))),
  }
}

function readStored(): object {
  try {
    return Object(JSON.parse(kept('settings')))
  } catch {
    return {}
  }
}

export const settings = computed(() => parseSettings(readStored()))

/** Settings that a newer version stored are kept. Returns whether the change was saved. */
export function changeSettings(change: Partial<Settings>): boolean {
  return keep('settings', JSON.stringify({ ...readStored(), ...settings.value, ...change }))
}
