import type { Day } from '../../core/days.ts'
import type { BackupFault, FigureName, Figures, FiguresFault } from '../../history/history.ts'
import { importing } from './backup-import.tsx'
import { dates } from './dates.ts'
import { counted, number } from './grammar.ts'

const FIGURES = {
  played: 'games played',
  won: 'games won',
  lost: 'games lost',
  streak: 'current streak',
  bestStreak: 'best streak',
  winPercent: 'win %',
  winsInBars: 'wins in the bars',
  winsByPercent: 'wins that the win % gives',
}

const nameOf = (figure: FigureName) => (typeof figure === 'number' ? `wins in ${figure}` : FIGURES[figure])

const listOf = ({ played, won, streak, bestStreak }: Figures) =>
  `${counted(played, 'game')}, ${number(won)} won, streak ${streak}, best streak ${bestStreak}`

/** Bringing the stats of another word game. */
export const otherGame = {
  title: 'Bring your stats',
  about: (settingsHref: string, onFollow: () => void) => (
    <>
      Stats from another word game are added to Guess's Daily in English, and their streak carries on from
      today. Played Fivefold on another device?{' '}
      <a href={settingsHref} onClick={onFollow}>
        Import its backup
      </a>{' '}
      instead: with its totals typed here, rounds would count twice.
    </>
  ),
  how: 'How',
  ways: { typed: 'Type the figures', json: 'Paste JSON' },
  json: "The other game's stats, as JSON",
  jsonPlaceholder: '{"currentStreak": …}',
  fields: { played: 'Played', winPercent: 'Win %', streak: 'Current streak', bestStreak: 'Best streak' },
  wins: 'Wins by number of guesses, if you have them',
  winsIn: (guesses: number) => `In ${guesses}`,

  whichStreak: 'They hold two streaks. Which does that game show?',
  streakOption: ({ streak, bestStreak }: Figures) => `Streak ${streak}, best ${bestStreak}`,
  includesToday: {
    question: 'You won here today too. Do these figures include today?',
    no: 'No, add this win',
    yes: 'Yes, count today once',
  },
  includesThatDay: {
    question: 'You won here that day too. Do these figures include that day?',
    no: 'No, add this win',
    yes: 'Yes, count that day once',
  },
  adds: (figures: Figures) => `This adds ${listOf(figures)}.`,
  replaces: (played: number, day: Day) =>
    `They replace the ${counted(played, 'game')} imported on ${dates.long(day)}.`,
  streakFalls: (from: number, to: number) => `Your streak would go from ${number(from)} to ${number(to)}.`,
  confirm: 'Import',
  imported: (figures: Figures) => `Imported ${listOf(figures)}.`,

  brought: (figures: Figures, day: Day) => `On ${dates.long(day)} you brought ${listOf(figures)}.`,
  correct: {
    action: 'Correct those',
    title: 'Correct your stats',
    about: (day: Day) => `Give them as they stood on ${dates.long(day)}. They keep that date.`,
    confirm: 'Save',
    done: (figures: Figures) => `Corrected to ${listOf(figures)}.`,
  },
  remove: {
    action: 'Remove those',
    title: 'Remove the imported stats?',
    about: (figures: Figures) => `They are ${listOf(figures)}. The rounds that you played here stay.`,
    cancel: 'Keep them',
    confirm: 'Remove',
    done: 'The imported stats were removed.',
  },

  noStreakChosen: 'Choose a streak.',
  noGames: 'Give the number of games played.',
  /** Why a picked or pasted text is neither stats nor a backup. */
  fault(fault: FiguresFault | BackupFault): string {
    switch (fault.kind) {
      case 'no-stats':
        return 'No stats were found in that. Paste text like {"currentStreak": …}, or type the figures from the stats screen.'
      case 'encoded':
        return "That is a code that Fivefold can't read. If it is another game's stats, type the figures from its stats screen instead. A Fivefold code starts with fivefold-1-."
      case 'cut-stats':
        return 'Those stats are cut short or damaged. Copy all of them, from { to }.'
      case 'not-a-count':
        return `The figure for ${nameOf(fault.figure)}, "${fault.value}", is not a whole number from 0 to ${number(fault.most)}.`
      case 'over-100-percent':
        return "Win % can't be over 100."
      case 'wins-unknown':
        return 'Give the win %, or the wins for each number of guesses.'
      case 'more-than':
        return `The ${nameOf(fault.figure)} (${number(fault.value)}) can't be more than the ${nameOf(fault.limit)} (${number(fault.limitValue)}).`
      default:
        return importing.fault(fault)
    }
  },
}
