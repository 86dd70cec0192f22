import type { Text } from '../text.ts'
import { dates } from './dates.ts'
import { names } from './names.ts'

export const app = {
  title: (page) => `${page} · Fivefold`,
  loading: 'Chargement…',
  notNow: 'Plus tard',

  header: {
    name: 'Fivefold',
    places: 'Navigation',
    pages: {
      today: 'Accueil',
      friends: 'Amis',
      coach: 'Coach',
      stats: 'Stats',
      help: 'Aide',
      settings: 'Réglages',
    },
    dated: (mode, number) => `${mode === 'daily' ? 'Défi' : names.mode[mode]} ${number}`,
    rule: (rule) => names.rule[rule],
    update: ['Actualiser', ' : mise à jour prête'],
    readyOffline: 'Prêt hors ligne',
  },

  problems: {
    playToday: 'Jouer au défi du jour',
    crashTitle: 'Ça a planté',
    crash: (error) => `Fivefold a rencontré une erreur interne. Ce que tu as joué est conservé. (${error})`,
    noPage: (typed) => `Fivefold n’a pas de page « ${typed} ».`,
    noDate: (typed) => `« ${typed} » n’est pas une date du calendrier. Une date s’écrit ainsi : 2026-03-14.`,
    badLinkTitle: 'Ce lien ne s’ouvre pas',
    unreadTitle: 'Échec du chargement',
    unread: 'Impossible de lire cette partie pour l’instant.',
    noRoundTitle: 'Partie introuvable',
    noRound: 'Cet appareil n’a aucune trace de cette partie.',
    clockTitle: 'Vérifie la date',
    clock: (today, first) =>
      `D’après cet appareil, nous sommes le ${dates.long(today)}. Le premier défi date du ${dates.long(first)}. Tu peux toujours jouer en Illimité.`,
    tooEarlyTitle: 'Trop loin dans le passé',
    tooEarly: (day, first) =>
      `Il n’y a pas de défi le ${dates.long(day)}. Le premier date du ${dates.long(first)}.`,
    notOutTitle: 'Pas encore sorti',
    notOut: (day) => `Le défi du ${dates.long(day)} sortira ce jour-là, à 0 h UTC.`,
  },
} satisfies Text['app']
