import type { Lexicon } from '../../core/lexicon.ts'
import type { PlayedRound } from '../../core/played-round.ts'
import { isSolved, type Row } from '../../core/score.ts'
import type { Word } from '../../core/word.ts'
import type { Search } from '../search.ts'
import { type Allowance, NARROW, smallEngine, widerSearches } from './allowance.ts'
import { type Engine, FULL_WIDTH } from './engine.ts'
import { amongRarerWords, betterOption, faultOf, type Lesson, praiseFor } from './lesson.ts'
import { type Luck, luckOf } from './luck.ts'
import type { Openers } from './openers.ts'
import { type Habit, habitOf, type Summary, summaryOf } from './summary.ts'
import {
  estimateVerdict,
  guessesLost,
  type Option,
  type PlayedGuess,
  skillOf,
  type Verdict,
  verdictOf,
  weigh,
} from './verdict.ts'
import { type Knowledge, knowledgeIn, suggestibleWords } from './words-left.ts'

/** What a verdict rests on. */
export type Depth = 'estimate' | 'narrow' | 'full'

export interface RowReview extends Verdict {
  readonly row: Row
  /** The likely answers before and after it, the answer among them, commonest first. Every count shown is of these. */
  readonly before: readonly Word[]
  readonly after: readonly Word[]
  /** The same as `before` until no likely answer fits, and then the rarer words that do. */
  readonly judgedAgainst: readonly Word[]
  readonly luck: Luck | undefined
  readonly depth: Depth
  readonly skill: number
  readonly guessesLost: number
  /** An estimate is not enough to say either of these on. */
  readonly better: Option | undefined
  readonly lesson: Lesson | undefined
  /** None where the lesson is praise. */
  readonly habit: Habit | undefined
}

export interface Review {
  readonly rows: readonly RowReview[]
  readonly summary: Summary
  /** The answer is not a likely one, so the coach counts a word that the player had no reason to. */
  readonly hindsight: boolean
  /** Words in the rows' lists that count, but must not be shown. */
  readonly hidden: readonly Word[]
  /** From 0 to 1. */
  readonly progress: number
}

/** Before a lesser step, sending and drawing the review would take longer than the step does. */
const NOTICEABLE_EFFORT = 2_000

interface Step {
  readonly index: number
  readonly depth: Depth
  /** Every row gets one search whatever it costs; the allowance pays for the wider ones. */
  readonly isRequired: boolean
  readonly effort: number
  readonly search: () => Search<Verdict>
}

/** Yields a whole review at once, from estimates, and again each time that a search improves it. */
export function* coachRound(
  lexicon: Lexicon,
  openers: Openers,
  round: PlayedRound,
  allowance: Allowance,
): Search<Review, Review> {
  const { answer, rule } = round
  const known = knowledgeIn(lexicon, round)
  const plays = known.flatMap((knowledge, index) => {
    const row = round.rows[index]
    const earlier = round.rows.slice(0, index)
    return row
      ? [{ ...knowledge, language: lexicon.language, row, earlier, next: known[index + 1] ?? knowledge }]
      : []
  })
  const openerVerdict = (played: Option): Verdict => verdictOf(lexicon, played, openers.ranked(rule))
  let rows = plays.map((play, index) => {
    const { word } = play.row
    if (index > 0) return judge(play, estimateVerdict(lexicon, play), 'estimate')
    return judge(play, openerVerdict(openers.known(rule, word) ?? openers.estimate(rule, word)), 'estimate')
  })
  const counted = new Set(known.flatMap(({ answers }) => answers.filter((word) => !lexicon.maySuggest(word))))
  const reviewAt = (progress: number): Review => ({
    rows,
    summary: summaryOf(rows),
    hindsight: !lexicon.isLikely(answer),
    hidden: [...counted],
    progress,
  })
  yield reviewAt(0)

  // An engine's table grows with its answers, so it is given only those of the first row that it weighs.
  const engines = new Map<boolean, Engine>()
  const engineFor = ({ isBeyondLikely }: Knowledge): Engine => {
    const answers = plays.slice(1).find((play) => play.isBeyondLikely === isBeyondLikely)?.answers ?? []
    const engine =
      engines.get(isBeyondLikely) ?? smallEngine({ answers, guesses: suggestibleWords(lexicon), rule })
    engines.set(isBeyondLikely, engine)
    return engine
  }
  const steps = plays.flatMap((play, index): Step[] => {
    if (index === 0) {
      const search = function* (): Search<Verdict> {
        return openerVerdict(yield* openers.search(rule, play.row.word))
      }
      const effort = openers.known(rule, play.row.word) ? 0 : play.answers.length
      return [{ index, depth: 'full', isRequired: true, effort, search }]
    }
    return [NARROW, ...widerSearches(play.answers.length, rule)].map((width) => ({
      index,
      depth: width === FULL_WIDTH[rule] ? 'full' : 'narrow',
      isRequired: width === NARROW,
      effort: play.answers.length * width,
      search: () => weigh(lexicon, engineFor(play), play, width),
    }))
  })
  // The cheapest first, so that what the allowance cuts off matters least. The opener has an engine of its own.
  const order = ({ index, isRequired, effort }: Step): number =>
    index > 0 && isRequired ? -1 / effort : effort
  steps.sort((a, b) => order(a) - order(b))

  for (const [done, { index, depth, isRequired, effort, search }] of steps.entries()) {
    if (done > 0 && effort >= NOTICEABLE_EFFORT) yield reviewAt(done / steps.length)
    const verdict = yield* isRequired ? search() : allowance.spendOn(search())
    const play = plays[index]
    if (verdict && play) rows = rows.with(index, judge(play, verdict, depth))
  }
  for (const engine of engines.values()) engine.release()
  return reviewAt(1)
}

function judge(
  play: PlayedGuess & Knowledge & { next: Knowledge },
  verdict: Verdict,
  depth: Depth,
): RowReview {
  const { row, earlier, answers, counted, otherFits, next } = play
  const isSearched = depth !== 'estimate'
  const fault = isSearched ? faultOf(play, verdict) : undefined
  const blamed = fault?.kind === 'ignored-clue' ? fault.habit : undefined
  const isForced = answers.length === 1 && isSolved(row.clues)
  const lesson = fault ?? (isSearched || isForced ? praiseFor(play, otherFits) : undefined)
  return {
    ...verdict,
    row,
    before: counted,
    after: next.counted,
    judgedAgainst: answers,
    luck: luckOf(row, answers),
    depth,
    skill: skillOf(verdict),
    guessesLost: guessesLost(verdict),
    better: isSearched ? betterOption(play, verdict, blamed) : undefined,
    lesson: lesson && answers.length > counted.length ? amongRarerWords(lesson, fault !== undefined) : lesson,
    habit: fault && habitOf(fault, row.word, earlier.length),
  }
}
