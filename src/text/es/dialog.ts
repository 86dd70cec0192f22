import type { Text } from '../text.ts'

export const dialog = {
  close: 'Cerrar',
  cancel: 'Cancelar',
  understood: 'Entiendo que no se puede deshacer',
  tickFirst: 'Marca antes la casilla.',
} satisfies Text['dialog']
