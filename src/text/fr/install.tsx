import type { Text } from '../text.ts'

export const install = {
  offer: 'Garde-le sur ton écran d’accueil.',
  action: 'Installer',
  byMenu:
    'Pour l’installer, cherche « Installer » ou « Ajouter à l’écran d’accueil » dans le menu du navigateur.',
  safariDeletes: 'Safari efface les données d’un site après sept jours sans visite.',
  safariRemedy:
    'Pour garder ton historique, ajoute Fivefold à l’écran d’accueil ou au Dock, ou exporte une sauvegarde.',

  ios: {
    title: 'Sur l’écran d’accueil',
    safeThere: 'Sur l’écran d’accueil, ton historique y échappe.',
    copyStep: 'L’appli démarre sans historique : emporte le tien.',
    copy: 'Copier mon historique',
    copied: 'Copié.',
    notCopied:
      'La copie a échoué. Choisis « Exporter une sauvegarde » dans les Réglages, puis importe le fichier dans l’appli.',
    addStep: (shareIcon) => (
      <>
        Touche le bouton {shareIcon} <b>Partager</b> du navigateur (parfois dans le menu ···), puis{' '}
        <b>Sur l’écran d’accueil</b>.
      </>
    ),
    pasteStep: () => (
      <>
        Ouvre Fivefold depuis l’écran d’accueil, et touche <b>Coller mon historique</b>.
      </>
    ),
  },
} satisfies Text['install']
