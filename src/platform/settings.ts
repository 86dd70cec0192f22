import { computed } from '@preact/signals'
import { RULES, type Rule } from '../core/rules.ts'
import { keep, kept } from './kept.ts'

const THEMES = ['system', 'light', 'dark'] as const
const KEY_LAYOUTS = ['qwerty', 'azerty', 'qwertz'] as const

export interface Settings {
  readonly theme: (typeof THEMES)[number]
  readonly highContrast: boolean
  /** For Guess. */
  readonly rule: Rule
  /** The level of Reverse last played, or chosen for Practice. */
  readonly reverseLevel: Rule
  readonly keyLayout: (typeof KEY_LAYOUTS)[number]
  readonly enterSide: 'left' | 'right'
  readonly haptics: boolean
  readonly shareInWords: boolean
  /** Puts skill and luck into a round's share text. */
  readonly shareVerdict: boolean
}

/** Whatever is missing or unknown takes its default. */
export function parseSettings(stored: unknown): Settings {
  const given: Partial<Record<keyof Settings, unknown>> = Object(stored)
  return {
    theme: THEMES.find((theme) => theme === given.theme) ?? 'system',
    highContrast: given.highContrast === true,
    rule: RULES.find((rule) => rule === given.rule) ?? 'free',
    reverseLevel: RULES.find((rule) => rule === given.reverseLevel) ?? 'free',
    keyLayout: KEY_LAYOUTS.find((layout) => layout === given.keyLayout) ?? 'qwerty',
    enterSide: given.enterSide === 'right' ? 'right' : 'left',
    haptics: given.haptics !== false,
    shareInWords: given.shareInWords === true,
    shareVerdict: given.shareVerdict === true,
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
