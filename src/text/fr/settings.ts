import type { Text } from '../text.ts'

export const settings = {
  title: 'Réglages',
  notStored:
    'Le navigateur n’a pas enregistré ce changement : il ne durera que jusqu’à la fermeture de Fivefold.',

  playing: 'Jeu',
  rule: 'Mode de Devine',
  ruleDetail: {
    free: 'N’importe quel mot de la liste, quels que soient les indices.',
    hard: 'Laisse en place les lettres bien placées, et utilise toutes celles que tu as trouvées.',
    strict: 'Chaque essai doit respecter tous les indices reçus, et donc pouvoir être la réponse.',
  },
  ruleStays: 'Une partie garde le mode de sa première ligne.',
  keyboard: 'Clavier',
  keyboards: { qwerty: 'QWERTY', azerty: 'AZERTY', qwertz: 'QWERTZ' },
  enterKey: 'Touche Entrée',
  enterSides: { left: 'À gauche', right: 'À droite' },
  haptics: { label: 'Vibrations', detail: 'Un léger déclic à chaque touche, si le téléphone le permet.' },

  look: 'Apparence',
  theme: 'Thème',
  themes: { system: 'Système', light: 'Clair', dark: 'Sombre' },
  highContrast: {
    label: 'Contraste élevé',
    detail: 'Des indices orange et bleus, et des traits plus marqués.',
  },

  sharing: 'Partage',
  shareInWords: {
    label: 'Partager en toutes lettres',
    detail: 'Du texte (en anglais) à la place des carrés, pour les lecteurs d’écran.',
  },
  shareVerdict: {
    label: 'Partager talent et chance',
    detail: 'Ajoute les deux notes du coach quand tu partages une partie de Devine.',
  },

  app: {
    title: 'L’appli',
    checking: 'Vérification de ce qui est enregistré sur cet appareil…',
    stored: 'Enregistrée sur cet appareil : tous les défis marchent sans connexion.',
    notStored:
      'Pas encore disponible hors ligne. Il faut une visite avec une connexion, et un navigateur qui laisse les sites garder des données.',
    needsHttps: 'Ce navigateur ne peut pas garder l’appli hors ligne ici. Il lui faut une adresse en https.',
    update: 'Passer à la nouvelle version',
    about: 'À propos',
  },
} satisfies Text['settings']
