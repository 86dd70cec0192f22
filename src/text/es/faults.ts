import type { Text } from '../text.ts'

export const faults = {
  notDownloadedTitle: 'Aún sin descargar',
  notDownloaded: 'Esta parte de Fivefold todavía no está en tu dispositivo. Conéctate y recarga.',
  solverFailed: 'No se ha podido iniciar el buscador.',
  noPageTitle: 'Aquí no hay nada',
  noPageInGame: 'Ese juego no tiene esa página.',
  reload: 'Recargar',
  exportBackup: 'Exportar copia',
} satisfies Text['faults']
