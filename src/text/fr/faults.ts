import type { Text } from '../text.ts'

export const faults = {
  notDownloadedTitle: 'Pas encore téléchargé',
  notDownloaded:
    'Cette section de Fivefold n’est pas encore sur ton appareil. Recharge la page une fois en ligne.',
  solverFailed: 'Le solveur n’a pas pu démarrer.',
  noPageTitle: 'Rien par ici',
  noPageInGame: 'Cette page n’existe pas dans ce jeu.',
  reload: 'Recharger',
  exportBackup: 'Exporter une sauvegarde',
} satisfies Text['faults']
