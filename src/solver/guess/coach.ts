import type { Lexicon } from '../../core/lexicon.ts'
import type { Row } from '../../core/score.ts'
import type { Word } from '../../core/word.ts'
import type { Search } from '../search.ts'
import { Engine, FULL_WIDTH, widthsFor } from './engine.ts'
import { betterOption, isGood, type Lesson, lessonOf, type Played } from './lesson.ts'
import { type Line, playLine } from './line.ts'
import { type Luck, luckOf } from './luck.ts'
import { estimateOpener, weighOpener } from './opener-verdict.ts'
import { type OpenerCosts, rankOpeners, storedOpener } from './openers.ts'
import { type IsTimeUp, inTime } from './time-limit.ts'
import { glanceAt, type Option, optionOf, skillOf, type Verdict, verdictOf, weigh } from './verdict.ts'
import { answersLeft, type PlayedRound, suggestibleWords } from './words-left.ts'

export interface RowReview extends Verdict {
  readonly row: Row
  /** The possible answers, commonest first. */
  readonly before: readonly Word[]
  readonly after: readonly Word[]
  readonly skill: number
  /** Near enough to the best that the lesson is praise. */
  readonly isGood: boolean
  readonly luck: Luck | undefined
  readonly better: Option | undefined
  readonly lesson: Lesson
  /** False while the verdict rests on an estimate or a narrow search. */
  readonly searched: boolean
}

export interface Review {
  readonly rows: readonly RowReview[]
  /** Empty until it has been played. */
  readonly line: Line
  /** True for a Custom word that is not one of the answers. */
  readonly addedAnswer: boolean
  /** Words in the lists above that count, but must not be shown. */
  readonly hidden: readonly Word[]
  /** From 0 to 1. Under 1 in a final result, time ran out. */
  readonly progress: number
}

/** Before a lesser step, sending and drawing the review would take longer than the step does. */
const NOTICEABLE_EFFORT = 2_000

interface Step {
  /** Steps run from the cheapest, so that what time cuts off matters least. */
  readonly effort: number
  readonly run: () => Search<Partial<Review>>
}

/** Yields a whole review at once, from estimates, and again each time that a search improves it. */
export function* coachRound(
  lexicon: Lexicon,
  openerCosts: OpenerCosts,
  round: PlayedRound,
  isTimeUp: IsTimeUp,
): Search<Review, Review> {
  const { answer, rows, rule } = round
  const left = answersLeft(lexicon, round)
  const answers = left[0] ?? []
  const openers = rankOpeners(openerCosts, rule).map((choice) => optionOf(choice, lexicon.answers.length))
  const plays = rows.map(
    (row, index): Played => ({ row, earlier: rows.slice(0, index), answers: left[index] ?? [] }),
  )
  let review: Review = {
    rows: plays.map((play, index) => {
      const { row, answers: before } = play
      const stored = index === 0 ? storedOpener(openerCosts, rule, row.word) : undefined
      const listed = stored && optionOf(stored, lexicon.answers.length)
      const verdict =
        index === 0
          ? verdictOf(lexicon, listed ?? estimateOpener(row.word, answers, openers), openers)
          : glanceAt(lexicon, row.word, before)
      const facts = { row, before, after: left[index + 1] ?? [], luck: luckOf(row, before) }
      return { ...facts, ...judge(play, verdict), searched: listed !== undefined }
    }),
    line: [],
    addedAnswer: answers.length > lexicon.answers.length,
    hidden: lexicon.maySuggest(answer) ? [] : [answer],
    progress: 0,
  }
  yield review

  const engine = new Engine({ answers, guesses: suggestibleWords(lexicon), rule })
  function* revise(play: Played, search: Search<Verdict>, searched: boolean): Search<Partial<Review>> {
    const revision = { ...judge(play, yield* search), searched }
    return { rows: review.rows.map((old) => (old.row === play.row ? { ...old, ...revision } : old)) }
  }
  const steps = plays.flatMap((play, index): Step[] => {
    const { word } = play.row
    if (review.rows[index]?.searched) return []
    if (index === 0) {
      const run = (): Search<Partial<Review>> =>
        revise(play, weighOpener(lexicon, openers, { answers, rule }, word), true)
      return [{ effort: answers.length, run }]
    }
    return widthsFor(play.answers.length, rule).map((width) => ({
      effort: play.answers.length * width,
      run: () =>
        revise(
          play,
          weigh(lexicon, engine, engine.positionAfter(play.earlier), word, width),
          width === FULL_WIDTH[rule],
        ),
    }))
  })
  steps.sort((a, b) => a.effort - b.effort)
  // The coach's line starts from a good opener, so it is cheap whatever the player did.
  steps.unshift({
    effort: 0,
    *run() {
      return { line: yield* playLine(engine, round, openers[0]?.word) }
    },
  })

  for (const [index, step] of steps.entries()) {
    const found = yield* inTime(step.run(), isTimeUp)
    if (!found) break
    review = { ...review, ...found, progress: (index + 1) / steps.length }
    if ((steps[index + 1]?.effort ?? 0) >= NOTICEABLE_EFFORT) yield review
  }
  return review
}

function judge(
  play: Played,
  verdict: Verdict,
): Verdict & Pick<RowReview, 'skill' | 'isGood' | 'better' | 'lesson'> {
  return {
    ...verdict,
    skill: skillOf(verdict),
    isGood: isGood(verdict),
    better: betterOption(verdict),
    lesson: lessonOf(play, verdict),
  }
}
