import { settings } from './settings.ts'

const PATTERNS = { key: 6, refusal: [30, 50, 30], win: [15, 70, 15, 70, 40] }

export function buzz(occasion: keyof typeof PATTERNS): void {
  // Before the first completed tap, Chromium logs an error instead of vibrating.
  if (settings.value.haptics && navigator.userActivation?.hasBeenActive)
    navigator.vibrate?.(PATTERNS[occasion])
}
