import type { Text } from '../text.ts'

export const dialog = {
  close: 'Schließen',
  cancel: 'Abbrechen',
  understood: 'Mir ist klar, dass das endgültig ist',
  tickFirst: 'Setze zuerst das Häkchen.',
} satisfies Text['dialog']
