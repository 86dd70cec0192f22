import { fitting } from '../../core/groups.ts'
import type { Lexicon } from '../../core/lexicon.ts'
import type { PlayedRound } from '../../core/played-round.ts'
import { pick, type Random } from '../../core/random.ts'
import type { Word } from '../../core/word.ts'
import type { RowReview } from '../../worker/guess-jobs.ts'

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

export type DrillVerdict = 'better' | 'same' | 'worse'

type Try = Pick<RowReview, 'row' | 'skill' | 'guessesLost'>

/** It compares the choices, not how they turned out. Skill stops at 0, so the guesses lost decide there. */
function drillVerdict(then: Try, now: Try): DrillVerdict {
  const gain = now.skill - then.skill || (now.skill === 0 ? then.guessesLost - now.guessesLost : 0)
  if (gain === 0 || then.row.word === now.row.word) return 'same'
  return gain > 0 ? 'better' : 'worse'
}

export function drillText(then: Try, now: Try): { heading: string; detail: string } {
  const [before, after] = [then, now].map(({ row }) => row.word.toUpperCase())
  if (before === after) return { heading: 'The same guess', detail: `You played ${before} last time too.` }
  const heading = { better: 'Better this time', same: 'As good as last time', worse: 'Not better this time' }
  const detail =
    now.skill === then.skill && drillVerdict(then, now) !== 'same'
      ? `${after} gives away ${now.guessesLost.toFixed(2)} guesses, and ${before} gave away ${then.guessesLost.toFixed(2)}.`
      : `${after} has skill ${now.skill}, and ${before} had ${then.skill}.`
  return { heading: heading[drillVerdict(then, now)], detail }
}
