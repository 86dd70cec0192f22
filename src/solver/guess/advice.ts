import { fitting, groupsOf } from '../../core/groups.ts'
import { MAX_GUESSES } from '../../core/guess-round.ts'
import type { Lexicon } from '../../core/lexicon.ts'
import type { Rule } from '../../core/rules.ts'
import { isSolved, type Row } from '../../core/score.ts'
import type { Word } from '../../core/word.ts'
import type { Search } from '../search.ts'
import { type Contradiction, explainContradiction } from './contradiction.ts'
import { type Choice, Engine, widthsFor } from './engine.ts'
import { type OpenerCosts, rankOpeners } from './openers.ts'
import type { Position } from './positions.ts'
import { type IsTimeUp, inTime } from './time-limit.ts'
import { type Option, optionOf } from './verdict.ts'
import { suggestibleWords } from './words-left.ts'

export interface Question {
  readonly rows: readonly Row[]
  readonly rule: Rule
  /** How many guesses to suggest. */
  readonly count: number
  readonly everydayOnly: boolean
}

export interface Suggestion extends Option {
  readonly couldWin: boolean
  readonly everyday: boolean
  readonly groups: number
  readonly largestGroup: number
}

export interface WordsThatFit {
  readonly kind: 'words'
  /** Fivefold's own answers, then the rest, each commonest first. */
  readonly likely: readonly Word[]
  readonly others: readonly Word[]
  /** How many more fit, but are never suggested. */
  readonly hidden: number
  /** Best first. */
  readonly suggestions: readonly Suggestion[]
  /** False while the suggestions rest on a narrow search, or on none. */
  readonly searched: boolean
}

export type Advice = WordsThatFit | ({ readonly kind: 'contradiction' } & Contradiction)

/** For a game whose answer is unknown: every accepted word that fits, and then what to play. */
export function* advise(
  lexicon: Lexicon,
  openerCosts: OpenerCosts,
  question: Question,
  isTimeUp: IsTimeUp,
): Search<Advice, Advice> {
  const { rows, rule, count, everydayOnly } = question
  const fits = fitting(lexicon.accepted, rows)
  if (fits.length === 0) return { kind: 'contradiction', ...explainContradiction(lexicon, rows) }
  const shown = fits.filter((word) => lexicon.maySuggest(word))
  const likely = shown.filter((word) => lexicon.tierOf(word) === 1)
  const others = shown.filter((word) => lexicon.tierOf(word) > 1)
  let advice: WordsThatFit = {
    kind: 'words',
    likely,
    others,
    hidden: fits.length - shown.length,
    suggestions: [],
    searched: false,
  }
  // The search plays for the likeliest kind of word that still fits.
  const answers = [likely, others.filter((word) => lexicon.isEveryday(word)), others].find(
    (words) => words.length > 0,
  )
  if (!answers || rows.length >= MAX_GUESSES || rows.some(({ clues }) => isSolved(clues)))
    return { ...advice, searched: true }

  const wanted = (word: Word): boolean => !everydayOnly || lexicon.isEveryday(word)
  const suggest = (choice: Choice): Suggestion => {
    const groups = groupsOf(choice.word, answers)
    return {
      ...optionOf(choice, answers.length),
      couldWin: fits.includes(choice.word),
      everyday: lexicon.isEveryday(choice.word),
      groups: groups.length,
      largestGroup: groups[0]?.answers.length ?? 0,
    }
  }
  if (rows.length === 0) {
    const openers = rankOpeners(openerCosts, rule).filter(({ word }) => wanted(word))
    return { ...advice, suggestions: openers.slice(0, count).map(suggest), searched: true }
  }

  const engine = new Engine({ answers, guesses: suggestibleWords(lexicon), rule })
  const position = engine.positionAfter(rows)
  for (const width of new Set([1, ...widthsFor(answers.length, rule)])) {
    yield advice
    const search = bestFew(engine, position, wanted, count, width)
    // The narrowest search is never cut short: on a slow phone, a late suggestion is better than none.
    const choices = yield* width === 1 ? search : inTime(search, isTimeUp)
    if (!choices) return advice
    advice = { ...advice, suggestions: choices.map(suggest) }
  }
  return { ...advice, searched: true }
}

/** Stops short of `count` once the next best would waste half a guess. */
function* bestFew(
  engine: Engine,
  position: Position,
  wanted: (word: Word) => boolean,
  count: number,
  width: number,
): Search<Choice[]> {
  const choices: Choice[] = []
  const isNew = (word: Word): boolean => wanted(word) && !choices.some((choice) => choice.word === word)
  while (choices.length < count) {
    const cutoff = (choices[0]?.cost ?? Infinity) + position.answers.length / 2
    const choice = yield* engine.bestAmong(position, isNew, width, cutoff)
    if (!choice) break
    choices.push(choice)
  }
  return choices.sort((a, b) => a.cost - b.cost)
}
