import type { Text } from '../text.ts'

export const dialog = {
  close: 'Fechar',
  cancel: 'Cancelar',
  understood: 'Entendo que não dá para desfazer',
  tickFirst: 'Marque a caixa primeiro.',
} satisfies Text['dialog']
