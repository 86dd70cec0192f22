import { startOf } from '../../core/days.ts'
import type { Text } from '../text.ts'
import { dates } from './dates.ts'
import { score, spokenScore, tableName, unitOf } from './friends-games.ts'
import { and, counted, number, numberWord } from './grammar.ts'

const format = (options: Intl.DateTimeFormatOptions) =>
  new Intl.DateTimeFormat('fr', { ...options, timeZone: 'UTC' })

const periods = { week: 'Semaine', month: 'Mois', all: 'Général' }

/** More names than this are counted, not listed. */
const MOST_NAMES = 3
const players = (names: readonly string[]) =>
  names.length > MOST_NAMES ? counted(names.length, 'joueur') : and(names)

export const table = {
  period: 'Période',
  periods,
  spanName({ period, first, after }, today) {
    if (period === 'all') return 'Depuis le début'
    if (period === 'month') return dates.monthAndYear(first)
    const isOneMonth = dates.monthAndYear(first) === dates.monthAndYear(after - 1)
    const isOld = today - first > 300
    return format({
      day: 'numeric',
      month: isOneMonth && !isOld ? 'long' : 'short',
      ...(isOld && { year: 'numeric' }),
    }).formatRange(startOf(first), startOf(after - 1))
  },
  subtitle: (game) => `${tableName(game)} · ${unitOf(game)}s en moyenne`,
  earlier: (period) => (period === 'week' ? 'Semaine précédente' : 'Mois précédent'),
  later: (period) => (period === 'week' ? 'Semaine suivante' : 'Mois suivant'),
  dayInitial: (day) => format({ weekday: 'narrow' }).format(startOf(day)),
  columns: { played: 'Joués', daysWon: 'Gagnés', mean: 'Moy.' },
  empty: 'Pas encore de résultat dans ce jeu.',
  nothingNew: (period) => `Pas encore de résultat ${period === 'week' ? 'cette semaine' : 'ce mois-ci'}.`,
  missingDays: (days, period) =>
    `Personne n’a de résultat pour ${days.length > MOST_NAMES ? `${number(days.length)} de ces jours` : and(days.map((day) => (period === 'week' ? dates.weekday(day) : `le ${dates.long(day)}`)))}. Manque-t-il un bout de la discussion ?`,
  missedAsFour: 'Un jour manqué compte pour 4.',
  missedAsLoss: 'Un jour manqué compte comme une défaite.',
  outOfSix:
    'Wordle, ses cousins et Fivefold réunis. S’il y en a plusieurs à la même date, leur moyenne compte.',
  waiting: (results) =>
    results === 1
      ? '1 résultat a plus d’un jour d’avance, et attend sa date.'
      : `${number(results)} résultats ont plus d’un jour d’avance, et attendent leur date.`,
  unranked: 'Trop peu de parties pour un rang',
  isYou: '(toi)',
  played: (count) => counted(count, 'partie'),
  daysWon: (count) => counted(count, 'jour gagné'),
  streak: (days) => `série de ${number(days)}`,
  mean: 'moyenne',
  spokenDay: (game, day, result, isBest) =>
    `${dates.weekday(day)}, ${spokenScore(game, result)}${isBest ? ', meilleur score du jour' : ''}.`,
} satisfies Text['friends']['table']

const THE = { week: 'la semaine', month: 'le mois', all: 'le classement' }
const OF_THE = { week: 'de la semaine', month: 'du mois', all: 'du classement' }

/** Any of several names may be "Toi", so they stay away from the verb. No sentence has a colon, since chats are read back. */
export const recap = {
  won: (names, period, isYou) =>
    names.length > 1
      ? `Victoire partagée entre ${players(names)} pour ${THE[period]}.`
      : `${isYou ? 'Tu remportes' : `${players(names)} remporte`} ${THE[period]}.`,
  leads: (names, period, isYou) =>
    names.length > 1
      ? `${players(names)} en tête ${OF_THE[period]}.`
      : `${isYou ? 'Tu es' : `${players(names)} est`} en tête ${OF_THE[period]}.`,
  winsRunning: (count, period) =>
    `Ça fait ${numberWord(count)} ${period === 'week' ? 'semaines' : 'mois'} de suite.`,
  wins: (count) => (count === 1 ? 'Une première victoire !' : `Ça fait ${numberWord(count)} victoires.`),
  personalBest: (name, game, result) => `Record personnel pour ${name}, avec ${score(game, result)}.`,
  passed: (name, other, isYou) => `${isYou ? 'Tu passes' : `${name} passe`} devant ${other}.`,
  daysRunning: (name, days) => `Une série de ${numberWord(days)} jours gagnés pour ${name}.`,
  daysWon: (name, days) => `Le plus de jours gagnés, c’est ${name}, avec ${numberWord(days)}.`,
  played: (count, days) => `${counted(count, 'joueur')} en lice, sur ${counted(days, 'jour')}.`,
} satisfies Text['friends']['recap']

export const todayLine = {
  stillToPlay: (names) => `En attente : ${players(names)}.`,
  allPlayed: 'Tout le monde a joué aujourd’hui.',
  nonePlayed: 'Pas encore de résultat aujourd’hui.',
} satisfies Text['friends']['todayLine']

export const champions = {
  title: 'Champions',
  names: players,
  showEarlier: 'Voir les précédents',
  records: 'Records',
  record: {
    bestWeek: 'Meilleure moyenne d’une semaine',
    weeksWon: 'Semaines gagnées',
    daysRunning: 'Jours gagnés d’affilée',
    streak: 'Plus longue série',
  },
} satisfies Text['friends']['champions']

export const profile = {
  rivalry: 'Face à face',
  against: 'Contre',
  nothingInCommon: 'Aucun défi en commun.',
  ties: (count) => counted(count, 'égalité'),
  spoken: (first, second, wins, losses, ties) =>
    `${counted(wins, 'jour')} pour ${first}, ${number(losses)} pour ${second}, et ${counted(ties, 'égalité')}.`,
  run: (name, count) =>
    count === 1 ? `Le dernier est pour ${name}.` : `Les ${numberWord(count)} derniers sont pour ${name}.`,
  games: 'Jeux',
  summary: (played, bestStreak) => `${counted(played, 'partie')} · meilleure série : ${number(bestStreak)}`,
  spread: (game, bars) =>
    `Résultats par ${unitOf(game)}s. ${bars.map(({ label, count }) => `${label === 'X' ? 'pas trouvé' : label} : ${number(count)}`).join(', ')}.`,
  lately: 'Récemment (plus haut, c’est mieux)',
  recent: (game, results) =>
    `Derniers résultats, du plus ancien au plus récent : ${results.map((result) => spokenScore(game, result)).join(' ; ')}.`,
  guessTheirs: 'Devine ses essais',
  play: 'Jouer',
  won: (count, period) =>
    period === 'week' ? counted(count, 'semaine gagnée') : counted(count, 'mois gagné', 'mois gagnés'),
} satisfies Text['friends']['profile']

export const sharing = {
  shareTable: 'Partager',
  share: 'Partager',
  copyPicture: 'Copier l’image',
  savePicture: 'Enregistrer l’image',
  copyLink: 'Copier le lien',
  copyText: 'Copier le texte',
  picture: 'Le classement en image',
  link: 'Toute personne qui a ce lien voit les noms et les résultats.',
  pictureCopied: 'Image copiée. Colle-la dans la discussion, puis copie le lien.',
  pictureSaved: 'Cherche l’image dans tes téléchargements.',
  noPicture: 'Ce navigateur n’a pas pu créer l’image. Copie plutôt le lien ou le texte.',
  copied: 'Copié.',
  byHand: 'Ce navigateur refuse la copie. Sélectionne le texte et copie-le.',
  textToCopy: 'Texte à copier',
} satisfies Text['friends']['sharing']

export const options = {
  otherGames: 'Joués par un seul',
  missedDay: 'Un jour manqué vaut',
  missedDays: { '': 'Rien', four: 'Un 4', loss: 'Une défaite' },
  missedDayDetail: 'Dans les jeux en six essais, une fois la journée finie.',
} satisfies Text['friends']['options']
