import type { Lexicon } from '../core/lexicon.ts'
import type { PlayedRound } from '../core/played-round.ts'
import type { Word } from '../core/word.ts'
import { packName, packOf } from '../core/word-pack.ts'
import { advise, type SolverAdvice, type SolverQuestion } from '../solver/guess/advice.ts'
import { Allowance } from '../solver/guess/allowance.ts'
import { coachRound, type Review } from '../solver/guess/coach.ts'
import { type Line, type LineRequest, playLine } from '../solver/guess/line.ts'
import openerCosts from '../solver/guess/opener-costs.json'
import { type OpenerCosts, Openers } from '../solver/guess/openers.ts'
import type { Summary } from '../solver/guess/summary.ts'
import { answersLeft } from '../solver/guess/words-left.ts'
import type { Search } from '../solver/search.ts'

export type { PlayedFor, SolverAdvice, Suggestion, WordsThatFit } from '../solver/guess/advice.ts'
export type { Review, RowReview } from '../solver/guess/coach.ts'
export type { Contradiction, Slip, TilePlace } from '../solver/guess/contradiction.ts'
export type { Lesson } from '../solver/guess/lesson.ts'
export type { Line } from '../solver/guess/line.ts'
export type { Habit, Lapse, Summary } from '../solver/guess/summary.ts'
export type { Option } from '../solver/guess/verdict.ts'

/** In the engine's slices of work, of which a laptop does over 100 a second. A hint interrupts play, so it has least. */
const SLICES = { review: 200, advice: 300, line: 150, hint: 100 }

const storedOpeners: Readonly<Record<string, { readonly costs: OpenerCosts }>> = openerCosts
const openersByLexicon = new WeakMap<Lexicon, Openers>()

function openersOf(lexicon: Lexicon): Openers {
  const [answer] = lexicon.likely
  const stored =
    (answer && storedOpeners[packName(packOf({ language: lexicon.language, answer }))]?.costs) ?? {}
  const openers = openersByLexicon.get(lexicon) ?? new Openers(lexicon, stored)
  openersByLexicon.set(lexicon, openers)
  return openers
}

const review = (lexicon: Lexicon, round: PlayedRound): Search<Review, Review> =>
  coachRound(lexicon, openersOf(lexicon), round, new Allowance(SLICES.review))

type Position = Pick<SolverQuestion, 'rows' | 'rule'>

export const guessJobs = {
  *wordsLeft(lexicon: Lexicon, round: PlayedRound): Search<Record<'words' | 'hidden', readonly Word[]>> {
    yield
    const words = answersLeft(lexicon, round).at(-1) ?? []
    return { words, hidden: words.filter((word) => !lexicon.maySuggest(word)) }
  },

  coachRound: review,

  /** The same review, without sending its lists of words to the page. */
  *summariseRound(lexicon: Lexicon, round: PlayedRound): Search<Summary> {
    const search = review(lexicon, round)
    for (let step = search.next(); ; step = search.next()) {
      if (step.done) return step.value.summary
      yield
    }
  },

  coachLine: (lexicon: Lexicon, request: LineRequest): Search<Line> =>
    playLine(lexicon, openersOf(lexicon), request, new Allowance(SLICES.line)),

  adviseGuess: (lexicon: Lexicon, { rows, rule }: Position): Search<SolverAdvice, SolverAdvice> =>
    advise(
      lexicon,
      openersOf(lexicon),
      { rows, rule, count: 5, everydayOnly: false },
      new Allowance(SLICES.advice),
    ),

  hintGuess: (lexicon: Lexicon, { rows, rule }: Position): Search<SolverAdvice, SolverAdvice> =>
    advise(
      lexicon,
      openersOf(lexicon),
      { rows, rule, count: 1, everydayOnly: true },
      new Allowance(SLICES.hint),
    ),
}
