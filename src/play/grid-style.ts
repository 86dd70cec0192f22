import type { GridStyle } from '../core/share-text.ts'
import { settings } from '../platform/settings.ts'
import { isDark } from '../platform/theme.ts'

/** How this player's grids are shared. */
export function gridStyle(): GridStyle {
  const { shareInWords, highContrast } = settings.value
  return shareInWords ? 'words' : highContrast ? 'contrast' : isDark() ? 'dark' : 'light'
}
