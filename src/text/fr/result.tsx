import type { Text } from '../text.ts'
import { dates } from './dates.ts'
import { counted } from './grammar.ts'
import { names } from './names.ts'

export const result = {
  praise: {
    byGuesses: ['Incroyable !', 'Brillant !', 'Bien vu !', 'Bien joué !', 'Solide.', 'De justesse !'],
    byHints: ['Sans faute !', 'Bien raisonné.'],
    helped: 'Et voilà.',
    gaveUp: 'Pas facile.',
    close: 'Presque !',
    lost: 'Pas cette fois.',
  },
  streak: (days) => <>Série de {days}</>,
  reportMeaning: 'Signaler cette définition',
  record: (won, played, mode) =>
    `${names.mode[mode]} : ${counted(won, 'victoire')} en ${counted(played, 'partie')}`,
  isOut: (day) => (
    <>
      <b>Le défi de {dates.weekday(day)}</b> est sorti
    </>
  ),
  nextPuzzle: (at, now) => (
    <>
      Prochain défi dans <b>{dates.timeLeft(at - now)}</b>, à {dates.time(at)}
    </>
  ),

  next: {
    makeOneBack: 'À ton tour d’en créer un',
    another: 'Rejouer',
    anotherDay: 'Choisir un autre jour',
    friendsPuzzle: 'Le défi de ton ami',
    level: (level) => `Passe au niveau ${names.shortVariant(level)}`,
    game: (game) => `Ensuite : ${game}`,
    todays: (game) => `${game} : défi du jour`,
    keepStreak: (game, day) => `Garde ta série : ${game} de ${dates.weekday(day)}`,
    shareDay: 'Fini ! Partage ta journée',
    done: 'Fini pour aujourd’hui',
  },

  offers: {
    newPuzzle: (day) => `Le défi de ${dates.weekday(day)} est sorti. Finis celui-ci, ou passe au nouveau`,
    newer: (day) => `Passer au défi de ${dates.weekday(day)}`,
    finish: (day) => `Finir le défi de ${dates.weekday(day)}, déjà commencé`,
    keepStreak: (day, isBegun, closes, daysAway) =>
      `${isBegun ? 'Finis' : 'Fais'} celui de ${dates.weekday(day)} avant ${daysAway > 0 ? 'demain ' : ''}${dates.time(closes)} pour garder ta série`,
    copyToApp: 'Tu as l’appli ? Copie ce défi',
    copied: 'Copié. Dans l’appli : Accueil, puis Coller',
    notCopied: 'Copie plutôt l’adresse à la main',
  },

  share: {
    share: 'Partager',
    copy: 'Copier',
    copied: 'Copié. Colle-le où tu veux.',
    byHandTitle: 'À copier à la main',
    byHand: 'Ce navigateur ne laisse Fivefold ni partager ni copier. Sélectionne le texte et copie-le.',
    field: 'Texte à copier',
    link: 'Ton lien',
    tryIt: 'Essayer',
    qr: 'QR code',
    qrTitle: 'Scanne pour jouer',
    qrPicture: 'QR code du lien',
    qrHow: 'Vise-le avec l’appareil photo d’un téléphone.',
  },

  past: {
    won: (guesses) => `gagné en ${guesses}`,
    lost: 'perdu',
    solved: (clock) => `résolu en ${clock}`,
    gaveUp: 'abandonné',
    unfinished: 'en cours',
    number: (number) => `nº ${number}`,
    withHelp: 'avec aide',
    hints: (hints) => counted(hints, 'joker'),
    late: 'fini en retard',
  },
} satisfies Text['result']
