import type { Day } from '../../core/days.ts'
import { traitsOf } from '../../core/variant.ts'
import type { Text } from '../text.ts'
import { dates } from './dates.ts'
import { counted, de, numberWord, sentence } from './grammar.ts'
import { names } from './names.ts'

/** "de mardi", or "du 3 mai" where a weekday would not say which day is meant. */
const ofDay = (day: Day, today: Day) =>
  Math.abs(today - day) < 7 ? `de ${dates.weekday(day)}` : `du ${dates.inList(day, today)}`

export const today = {
  title: (today) => sentence(dates.weekday(today)),
  clock: (today) => `D’après cet appareil, nous sommes le ${dates.long(today)}, avant le premier défi.`,
  progress: (done, games) =>
    done > 0 ? `${counted(done, 'fini')} sur ${games}` : `${counted(games, 'défi')} à jouer`,
  motto: 'Trouve le mot. Puis retrouve les essais.',
  newPuzzles: (at, now) => `Nouveaux défis dans ${dates.timeLeft(at - now)}, à ${dates.time(at)}.`,
  myGames: 'Mes jeux',
  moreGames: 'Autres jeux',
  otherLanguages: 'Devine dans une autre langue',
  moreWays: 'Et aussi',
  game: 'Jeu',

  gameName: (variant) =>
    traitsOf(variant).level === 'free' ? names.variant(variant) : names.fullVariant(variant),
  shortName: (variant) => (traitsOf(variant).base === 'guess' ? '5 lettres' : names.shortVariant(variant)),

  pitch: {
    guess: 'Un mot, six essais',
    reverse: 'Retrouve les essais',
    boards: 'Plusieurs mots à la fois',
    lengths: 'Plus court ou plus long, en anglais',
  },

  play: 'Jouer',
  goOn: 'Finir',
  state: {
    playing: 'En cours',
    wonInGuesses: (guesses) => `Trouvé en ${guesses > 6 ? guesses : numberWord(guesses)}`,
    wonInTime: (clock) => `Résolu en ${clock}`,
    lost: 'Pas cette fois',
  },
  streak: (days) => `Série de ${counted(days, 'jour')}`,
  puzzleOf: (day, today) => `Défi ${ofDay(day, today)}`,
  friendsPuzzle: (maker) => (maker ? `Défi ${de(maker)}` : 'Défi d’un ami'),

  done: 'C’est tout pour aujourd’hui.',
  shareDay: 'Partager ma journée',

  atStake: {
    open: (game, day) => `${game} : le défi de ${dates.weekday(day)} est encore ouvert.`,
    keep: (streak, closes, daysAway) =>
      `Gagne-le avant ${daysAway > 0 ? 'demain ' : ''}${dates.time(closes)} pour garder ta série de ${counted(streak, 'jour')}.`,
    others: (games) => `${counted(games, 'autre jeu t’attend', 'autres jeux t’attendent')} aussi.`,
  },
  missed: (game, day, today, streak) =>
    `${game} : tu as manqué le défi ${ofDay(day, today)}, et ta série de ${counted(streak, 'jour')} s’est arrêtée.`,

  pins: {
    title: 'Choisir mes jeux',
    about: 'Les jeux épinglés restent dans Accueil. Si tu joues à un autre, il les rejoint pour une semaine.',
    save: 'Épingler ces jeux',
  },

  ways: {
    practice: { name: 'Illimité', about: 'Autant de parties que tu veux.' },
    archive: { name: 'Archives', about: 'Le défi de n’importe quel jour passé.' },
    maker: { name: 'Créer', about: 'Crée un défi, et envoie-le à un ami.' },
    solver: { name: 'Solveur', about: 'Pour une partie jouée n’importe où.' },
  },

  midnight: {
    offer: (local) => `Encore ${dates.weekday(local)} ? Change de jour à minuit chez toi.`,
    accept: 'Activer',
    setting: 'Minuit chez moi',
    detail: (outAt) =>
      `Chez toi, les nouveaux défis sortent à ${dates.time(outAt)}. Reste à ta date jusqu’à minuit, avec le nouveau défi à portée de doigt.`,
  },
} satisfies Text['today']
