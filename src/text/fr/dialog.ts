import type { Text } from '../text.ts'

export const dialog = {
  close: 'Fermer',
  cancel: 'Annuler',
  understood: 'Je comprends que c’est définitif',
  tickFirst: 'Coche d’abord la case.',
} satisfies Text['dialog']
