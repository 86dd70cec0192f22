import type { FigureName, Figures } from '../../history/history.ts'
import type { Text } from '../text.ts'
import { importing } from './backup-import.tsx'
import { dates } from './dates.ts'
import { games, number } from './grammar.ts'

const FIGURES = {
  played: 'Gespielt',
  won: 'Gewonnen',
  lost: 'Verloren',
  streak: 'Aktuelle Serie',
  bestStreak: 'Beste Serie',
  winPercent: 'Siege in %',
  winsInBars: 'Siege in den Balken',
  winsByPercent: 'Siege laut Prozentwert',
}

const nameOf = (figure: FigureName) =>
  `„${typeof figure === 'number' ? `Siege im ${figure}. Versuch` : FIGURES[figure]}“`

const listOf = ({ played, won, streak, bestStreak }: Figures) =>
  `${games(played)}, ${number(won)} gewonnen, Serie ${streak}, beste Serie ${bestStreak}`

export const otherGame = {
  title: 'Statistik mitbringen',
  about: (settingsHref, onFollow) => (
    <>
      Die Statistik aus einem anderen Wortspiel zählt zum englischen Tagesrätsel von Raten, und die Serie
      läuft ab heute weiter. Du hast Fivefold auf einem anderen Gerät gespielt? Dann{' '}
      <a href={settingsHref} onClick={onFollow}>
        lade lieber dessen Backup
      </a>
      : Tippst du die Summen hier ein, zählen Runden doppelt.
    </>
  ),
  how: 'Wie',
  ways: { typed: 'Eintippen', json: 'JSON einfügen' },
  json: 'Die Statistik des anderen Spiels, als JSON',
  jsonPlaceholder: '{"currentStreak": …}',
  fields: {
    played: 'Gespielt',
    winPercent: 'Siege in %',
    streak: 'Aktuelle Serie',
    bestStreak: 'Beste Serie',
  },
  wins: 'Siege nach Versuch, falls du sie kennst',
  winsIn: (guesses) => `Im ${guesses}.`,

  whichStreak: 'Darin stehen zwei Serien. Welche zeigt das Spiel an?',
  streakOption: ({ streak, bestStreak }) => `Serie ${streak}, Rekord ${bestStreak}`,
  includesToday: {
    question: 'Du hast heute auch hier gewonnen. Ist heute in den Zahlen schon enthalten?',
    no: 'Nein, Sieg dazuzählen',
    yes: 'Ja, heute nur einmal zählen',
  },
  includesThatDay: {
    question: 'Du hast an dem Tag auch hier gewonnen. Ist er in den Zahlen schon enthalten?',
    no: 'Nein, Sieg dazuzählen',
    yes: 'Ja, den Tag nur einmal zählen',
  },
  adds: (figures) => `Neu dazu: ${listOf(figures)}.`,
  replaces: (played, day) => `Das ersetzt den Import vom ${dates.long(day)} (${games(played)}).`,
  streakFalls: (from, to) => `Deine Serie würde von ${number(from)} auf ${number(to)} sinken.`,
  confirm: 'Importieren',
  imported: (figures) => `Importiert: ${listOf(figures)}.`,

  brought: (figures, day) => `Am ${dates.long(day)} mitgebracht: ${listOf(figures)}.`,
  correct: {
    action: 'Korrigieren',
    title: 'Statistik korrigieren',
    about: (day) => `Gib den Stand vom ${dates.long(day)} an. Das Datum bleibt.`,
    confirm: 'Speichern',
    done: (figures) => `Korrigiert: ${listOf(figures)}.`,
  },
  remove: {
    action: 'Entfernen',
    title: 'Import entfernen?',
    about: (figures) => `Es geht um ${listOf(figures)}. Was du hier gespielt hast, bleibt.`,
    cancel: 'Behalten',
    confirm: 'Entfernen',
    done: 'Die importierte Statistik wurde entfernt.',
  },

  noStreakChosen: 'Wähle eine Serie.',
  noGames: 'Gib die Zahl der Spiele an.',
  fault(fault) {
    switch (fault.kind) {
      case 'no-stats':
        return 'Darin steht keine Statistik. Füge Text wie {"currentStreak": …} ein oder tippe die Zahlen aus der Statistik ab.'
      case 'encoded':
        return 'Diesen Code kann Fivefold nicht lesen. Ist es die Statistik eines anderen Spiels, tippe die Zahlen ab. Ein Fivefold-Code beginnt mit fivefold-1-.'
      case 'cut-stats':
        return 'Die Statistik ist unvollständig oder beschädigt. Kopiere alles, von { bis }.'
      case 'not-a-count':
        return `Bei ${nameOf(fault.figure)} steht „${fault.value}“. Das ist keine ganze Zahl von 0 bis ${number(fault.most)}.`
      case 'over-100-percent':
        return 'Mehr als 100 % Siege gehen nicht.'
      case 'wins-unknown':
        return 'Gib die Siege in % an, oder die Siege nach Versuch.'
      case 'more-than':
        return `${nameOf(fault.figure)} (${number(fault.value)}) kann nicht größer sein als ${nameOf(fault.limit)} (${number(fault.limitValue)}).`
      default:
        return importing.fault(fault)
    }
  },
} satisfies Text['otherGame']
