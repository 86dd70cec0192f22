import { fitting, groupsOf, leftIn } from '../../core/groups.ts'
import { MAX_GUESSES } from '../../core/guess-round.ts'
import type { Lexicon } from '../../core/lexicon.ts'
import type { Rule } from '../../core/rules.ts'
import { isSolved, type Row } from '../../core/score.ts'
import type { Word } from '../../core/word.ts'
import type { Search } from '../search.ts'
import { type Allowance, NARROW, widerSearches } from './allowance.ts'
import { type Contradiction, explainContradiction } from './contradiction.ts'
import { compareOutlooks } from './cost.ts'
import { type CostedGuess, Engine } from './engine.ts'
import type { Openers } from './openers.ts'
import type { Position } from './positions.ts'
import { type Option, optionOf, ranked } from './verdict.ts'
import { suggestibleWords } from './words-left.ts'

export interface SolverQuestion {
  readonly rows: readonly Row[]
  readonly rule: Rule
  /** How many guesses to suggest. */
  readonly count: number
  readonly everydayOnly: boolean
}

export interface Suggestion extends Option {
  /** `certain`: no other accepted word fits. `favourite`: none that is as likely. `probe`: it does not fit. */
  readonly standing: 'certain' | 'favourite' | 'fits' | 'probe'
  readonly everyday: boolean
  /** A word that is never offered, but that does better than any other. It is shown only on request. */
  readonly isHidden: boolean
  /** The most words of `playedFor` that it can leave. */
  readonly mostLeft: number
}

/** The words among which the suggestions look for the answer: the likeliest kind that still fits. */
export interface PlayedFor {
  readonly kind: 'likely' | 'everyday' | 'any'
  readonly count: number
}

export interface WordsThatFit {
  readonly kind: 'words'
  /** The likely answers, then the rest, each commonest first. */
  readonly likely: readonly Word[]
  readonly others: readonly Word[]
  /** Those of both lists that are shown only on request. */
  readonly hidden: readonly Word[]
  /** How many words fit in all. */
  readonly count: number
  readonly playedFor: PlayedFor
  /** Best first. */
  readonly suggestions: readonly Suggestion[]
}

export type SolverAdvice = WordsThatFit | ({ readonly kind: 'contradiction' } & Contradiction)

/** For a game whose answer is unknown: every accepted word that fits, and then what to play. */
export function* advise(
  lexicon: Lexicon,
  openers: Openers,
  question: SolverQuestion,
  allowance: Allowance,
): Search<SolverAdvice, SolverAdvice> {
  const { rows, rule, count, everydayOnly } = question
  const fits = fitting(lexicon.accepted, rows)
  if (fits.length === 0) return { kind: 'contradiction', ...explainContradiction(lexicon, rows) }
  const likely = fits.filter((word) => lexicon.isLikely(word))
  const others = fits.filter((word) => !lexicon.isLikely(word))
  const hidden = fits.filter((word) => !lexicon.maySuggest(word))
  const familiar = others.filter((word) => lexicon.tierOf(word) <= 2)
  const answers = [likely, familiar].find((words) => words.length > 0) ?? others
  let advice: WordsThatFit = {
    kind: 'words',
    likely,
    others,
    hidden,
    count: fits.length,
    playedFor: {
      kind: likely.length > 0 ? 'likely' : answers.length < others.length ? 'everyday' : 'any',
      count: answers.length,
    },
    suggestions: [],
  }
  if (rows.length >= MAX_GUESSES || rows.some(({ clues }) => isSolved(clues))) return advice

  const isWanted = everydayOnly ? lexicon.isEveryday : lexicon.maySuggest
  const standingOf = (word: Word): Suggestion['standing'] => {
    if (!fits.includes(word)) return 'probe'
    if (fits.length === 1) return 'certain'
    return answers.length === 1 && answers[0] === word ? 'favourite' : 'fits'
  }
  const suggest = (option: Option): Suggestion => ({
    ...option,
    standing: standingOf(option.word),
    everyday: lexicon.isEveryday(option.word),
    isHidden: !lexicon.maySuggest(option.word),
    mostLeft: Math.max(...groupsOf(option.word, answers).map(leftIn)),
  })
  if (rows.length === 0) {
    const best = ranked(lexicon, openers.ranked(rule)).filter(({ word }) => isWanted(word))
    return { ...advice, suggestions: best.slice(0, count).map(suggest) }
  }

  yield advice
  const engine = new Engine({ answers, guesses: suggestibleWords(lexicon), rule })
  const position = engine.positionAfter(rows)
  const unwanted = new Set(answers.filter((word) => !isWanted(word)))
  function* search(width: number): Search<Option[]> {
    const choices = yield* bestFew(engine, position, isWanted, count, width)
    const options = ranked(
      lexicon,
      choices.map((choice) => optionOf(choice, answers.length)),
    )
    if (unwanted.size === 0 || (everydayOnly && options.length > 0)) return options
    // Steering round a word that may be the answer would send the player to a wrong one.
    const choice = yield* engine.bestAmong(position, (word) => unwanted.has(word), width)
    const option = choice && optionOf(choice, answers.length)
    const isNeeded = option && options.every((other) => compareOutlooks(option, other) < 0)
    return isNeeded ? [option, ...options].slice(0, count) : options
  }
  advice = { ...advice, suggestions: (yield* search(NARROW)).map(suggest) }
  for (const width of widerSearches(answers.length, rule)) {
    yield advice
    const options = yield* allowance.spendOn(search(width))
    if (options) advice = { ...advice, suggestions: options.map(suggest) }
  }
  engine.release()
  return advice
}

/** Stops short of `count` once the next best would waste half a guess. */
function* bestFew(
  engine: Engine,
  position: Position,
  isWanted: (word: Word) => boolean,
  count: number,
  width: number,
): Search<CostedGuess[]> {
  const choices: CostedGuess[] = []
  const isNew = (word: Word): boolean => isWanted(word) && !choices.some((choice) => choice.word === word)
  while (choices.length < count) {
    const cutoff = (choices[0]?.cost ?? Infinity) + position.answers.length / 2
    const choice = yield* engine.bestAmong(position, isNew, width, cutoff)
    if (!choice) break
    choices.push(choice)
  }
  return choices
}
