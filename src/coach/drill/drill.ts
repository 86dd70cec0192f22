import { fitting } from '../../core/groups.ts'
import { breachOfHabit } from '../../core/ignored-clues.ts'
import type { Lexicon } from '../../core/lexicon.ts'
import type { PlayedRound } from '../../core/played-round.ts'
import { pick, type Random } from '../../core/random.ts'
import type { Breach } from '../../core/rules.ts'
import type { Word } from '../../core/word.ts'
import type { Habit, RowReview } from '../../worker/guess-jobs.ts'

/** A position to play again: the rows of `round` above `row`, which counts from 0. */
export interface Drill {
  readonly round: PlayedRound
  readonly row: number
}

/**
 * An answer that fits the rows: an everyday one if it can be, else a likely one, and not the `last` drill's if it can
 * be helped. Only where no other fits is it the round's own.
 */
export function drillAnswer(
  lexicon: Lexicon,
  { round, row }: Drill,
  last: Word | undefined,
  random: Random,
): Word {
  const fits = fitting(lexicon.likely, round.rows.slice(0, row)).filter(
    (word) => lexicon.maySuggest(word) && word !== round.answer,
  )
  const fresh = fits.filter((word) => word !== last)
  const choices = [fresh.filter(lexicon.isEveryday), fits.filter(lexicon.isEveryday), fresh, fits]
  return pick(choices.find((words) => words.length > 0) ?? [], random) ?? round.answer
}

type Try = Pick<RowReview, 'row' | 'skill' | 'guessesLost' | 'habit' | 'better'>

/** A guess either falls into these or does not. The other habits are matters of degree, which skill measures. */
const TRAPS: readonly Habit[] = ['family', 'unlikely-answer']

export interface Comparison {
  readonly verdict: 'same-guess' | 'same-habit' | 'better' | 'as-good' | 'worse'
  /** The clue that the new guess goes against, where that is the habit being drilled. */
  readonly breach: Breach | undefined
  /** The coach's better word, unless it shows that habit itself. */
  readonly better: Word | undefined
}

/** It compares the choices, not how they turned out. A guess that repeats the old one's habit is never "better". */
export function compareTries({ round, row }: Drill, then: Try, now: Try): Comparison {
  const { habit } = then
  const breachBy = (word: Word) => habit && breachOfHabit(habit, word, round.rows.slice(0, row))
  // Leaving a found letter out can be the best play, so it counts only in a guess that the coach faults.
  const breach = habit === 'found-letter' && !now.habit ? undefined : breachBy(now.row.word)
  const better = now.better && !breachBy(now.better.word) ? now.better.word : undefined
  // Skill stops at 0, so the guesses lost decide there.
  const gain = now.skill - then.skill || (now.skill === 0 ? then.guessesLost - now.guessesLost : 0)
  if (then.row.word === now.row.word) return { verdict: 'same-guess', breach, better }
  if (breach || (habit && now.habit === habit && TRAPS.includes(habit)))
    return { verdict: 'same-habit', breach, better }
  return { verdict: gain === 0 ? 'as-good' : gain > 0 ? 'better' : 'worse', breach, better }
}
