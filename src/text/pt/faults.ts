import type { Text } from '../text.ts'

export const faults = {
  notDownloadedTitle: 'Ainda não baixado',
  notDownloaded: 'Esta parte do Fivefold ainda não está no seu aparelho. Conecte-se e recarregue.',
  solverFailed: 'Não foi possível iniciar o buscador.',
  noPageTitle: 'Nada por aqui',
  noPageInGame: 'Esse jogo não tem essa página.',
  reload: 'Recarregar',
  exportBackup: 'Exportar backup',
} satisfies Text['faults']
