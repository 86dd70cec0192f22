// The cards of the Coach page that look back over many rounds.
import type { ComponentChildren } from 'preact'
import type { Habit } from '../../worker/guess-jobs.ts'
import { counted, number, numberWord } from './grammar.ts'

const byHabit: Record<Habit, { fault: string; cure: string }> = {
  'ruled-out-place': {
    fault: 'You play a letter in a place already ruled out',
    cure: 'Move a ↔ letter to a new place each time: where it was, it cannot be right.',
  },
  'found-letter': {
    fault: 'You ignore a letter that you had found',
    cure: 'Keep your ✓ and ↔ letters, unless several words are left that differ in one place.',
  },
  'used-up-letter': {
    fault: 'You play a letter again after its ×',
    cure: 'Glance at the keyboard before you enter: a used-up letter wastes its tile.',
  },
  family: {
    fault: 'You guess through a family of look-alikes, one by one',
    cure: 'With words like _IGHT, spend a row on a word that tests several of the missing letters.',
  },
  'unlikely-answer': {
    fault: 'You try words that fit but are seldom answers',
    cure: 'Leave rare words until nothing else fits. In English, leave plain plurals and past forms too.',
  },
  risk: {
    fault: 'You risk running out of rows',
    cure: 'Count the words that fit against the rows left before you try one.',
  },
  'idle-tile': {
    fault: 'You spend tiles on rare or doubled letters',
    cure: 'While many words are left, play common letters, each once.',
  },
  'untested-letter': {
    fault: 'You leave a telling letter untested',
    cure: 'Think of a few words that fit, and test the letters in which they differ.',
  },
  'coarse-split': {
    fault: 'Your guesses leave too many words together',
    cure: 'Of the words that come to mind, play the one that shares letters with most of the others.',
  },
  opener: {
    fault: 'Your first guess finds out too little',
    cure: 'Open with different, common letters, and more consonants than vowels.',
  },
}

/** A cost of half a guess or more. */
function roughly(guesses: number): string {
  const whole = Math.round(guesses)
  return guesses < 0.75 ? 'about half a guess' : `about ${numberWord(whole)} guess${whole === 1 ? '' : 'es'}`
}

type Score = 'skill' | 'luck'

export const trends = {
  label: 'Trends',
  title: (score: Score) => `Your ${score}`,
  tooFew: (needed: number) => `Too few rounds for a trend: it takes ${needed}.`,
  usualLuck: '50 is usual.',
  form: ({
    rounds,
    recent,
    before,
    direction,
  }: {
    rounds: number
    recent: number
    before: number
    direction: 'up' | 'down' | 'steady'
  }) =>
    `Last ${rounds} rounds: ${direction === 'steady' ? 'steady' : `${direction} ${Math.abs(recent - before)}`}. Before: ${before}.`,
  chart: (score: Score, rounds: number, least: number, most: number) =>
    `Your ${score} in the last ${rounds} rounds, from ${least} to ${most}`,
  emptyChart: (score: Score) => `Your ${score}: no round is reviewed yet`,
  progress: 'Rounds reviewed',
  reviewing: (done: number, total: number) => `${number(done)} of ${counted(total, 'round')} reviewed`,
  reviewed: (rounds: number) =>
    `From ${counted(rounds, 'round')} of Guess. Custom puzzles and rounds with help are left out.`,
  failed: 'Some rounds could not be reviewed. Reload the page to try again.',

  habits: {
    title: 'What costs you most',
    byHabit,
    costliest: (habit: Habit, times: number, rounds: number, guesses: number) => (
      <>
        <b>{byHabit[habit].fault}:</b> {times} times in your last {counted(rounds, 'round')}. It cost you{' '}
        {roughly(guesses)} in all.
      </>
    ),
    cost: roughly,
    /** Beside the row of an example that shows the habit. */
    thisRow: '← here',
    example: 'From one of your games',
    looking: 'Looking through your rounds…',
    none: (rounds: number) => `No habit stands out in your last ${counted(rounds, 'round')}.`,
    tooFew: (needed: number, rounds: number) =>
      `Too few rounds to tell: it takes ${needed}, and you have ${rounds}. Any review lets you play a position again.`,
  },

  openers: {
    title: 'Your openers',
    rounds: (count: number) => counted(count, 'round'),
    expected: (guesses: number) => `expected ${number(guesses, 1)}`,
    legend:
      'The bar is your average guesses, a loss counting as seven. The mark is what the coach would need after that word.',
  },

  games: {
    title: 'Kept from elsewhere',
    skill: (score: ComponentChildren) => <>skill {score}</>,
    older: 'Show older',
  },
}
