import type { Text } from '../text.ts'

export const faults = {
  notDownloadedTitle: 'Noch nicht geladen',
  notDownloaded: 'Dieser Teil von Fivefold ist noch nicht auf deinem Gerät. Geh online und lade neu.',
  solverFailed: 'Der Löser ließ sich nicht starten.',
  noPageTitle: 'Hier ist nichts',
  noPageInGame: 'Diese Seite gibt es in dem Spiel nicht.',
  reload: 'Neu laden',
  exportBackup: 'Backup sichern',
} satisfies Text['faults']
