import type { Text } from '../text.ts'
import { dates } from './dates.ts'
import { counted, number, percent } from './grammar.ts'

const marked = (mark: 'this' | 'latest' | undefined) =>
  mark ? `, dont ${mark === 'this' ? 'cette partie' : 'la dernière'}` : ''

export const stats = {
  title: 'Stats',
  mode: 'Type de partie',
  inLanguage: (name, language) => `${name} · ${language}`,
  counting: 'Décompte de tes parties…',
  notRead:
    'Ton historique est illisible pour l’instant : il n’y a donc aucun chiffre à montrer. Rien n’a été écrasé, et Fivefold continue d’essayer.',
  invitation: {
    daily: 'Jouer au défi du jour',
    archive: 'Choisir un ancien défi',
    practice: 'Jouer en Illimité',
    custom: 'Créer un défi',
  },
  includesImported: (played, streak, day) =>
    `Y compris ${counted(played, 'partie')} et une série de ${streak}, importées d’un autre jeu le ${dates.long(day)}.`,
  notCounted(unreadable, newer, early) {
    const reasons = [
      unreadable > 0 && counted(unreadable, 'partie illisible'),
      newer > 0 && `${counted(newer, 'partie')} d’une version plus récente de Fivefold`,
      early > 0 && `${counted(early, 'partie datée')} d’un jour à venir`,
    ]
    return `Fivefold garde, sans en tenir compte : ${reasons.filter(Boolean).join(' ; ')}.`
  },
  onlyHere: (settingsHref) => (
    <>
      Ton historique n’existe que sur cet appareil. Sauvegarde-le, transfère-le ou importe les stats d’un
      autre jeu dans les <a href={settingsHref}>Réglages</a>.
    </>
  ),

  figures: {
    name: 'Chiffres',
    played: 'Parties',
    won: 'Gagnées',
    wonShare: (fraction) => `Gagnées · ${percent(fraction)}`,
    dayStreak: 'Série',
    bestStreak: 'Record',
    winsInARow: 'D’affilée',
    bestRun: 'Record',
    guesses: 'Essais',
    hints: 'Jokers pris',
    usualTime: (time) => `En général ${time}`,
    guessesPerWin: (mean) => `${number(mean, 2)} par victoire`,
    notShown: (wins, losses) =>
      `Hors graphique : ${counted(wins, 'victoire importée')} sans nombre d’essais${losses > 0 ? `, et ${counted(losses, 'défaite')}` : ''}.`,
  },

  distribution: {
    toCome: 'Le graphique de tes scores grandira ici.',
    allAlike: (rounds) => `Le même score ${number(rounds)} fois sur ${number(rounds)}.`,
    guesses: {
      name: 'Tes parties, par nombre d’essais',
      won: (guesses, rounds, mark) => `Gagnées en ${guesses} : ${rounds}${marked(mark)}`,
      lost: (rounds, mark) => `Perdues : ${rounds}${marked(mark)}`,
    },
    hints: {
      name: 'Tes parties, par nombre de jokers',
      won: (hints, rounds, mark, orMore) =>
        `Gagnées avec ${counted(hints, 'joker')}${orMore ? ' ou plus' : ''} : ${rounds}${marked(mark)}`,
      lost: (rounds, mark) => `Abandons : ${rounds}${marked(mark)}`,
    },
  },

  calendar: {
    title: 'Calendrier',
    since: (day) => `Depuis le ${dates.short(day)}, les parties gagnées sur celles finies chaque jour.`,
    spokenDay: (day, won, played) =>
      `${dates.long(day)} : ${played > 0 ? `${counted(won, 'victoire')} en ${counted(played, 'partie')}` : 'aucune partie'}`,
  },

  pastRounds: {
    title: 'Parties passées',
    showEarlier: 'Voir les précédentes',
    unfinished: 'En cours',
    coach: 'Coach',
    coachFor: (answer) => `Coach pour ${answer}`,
  },
} satisfies Text['stats']
