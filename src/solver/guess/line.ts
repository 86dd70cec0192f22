import { fitting } from '../../core/groups.ts'
import { MAX_GUESSES } from '../../core/guess-round.ts'
import type { Lexicon } from '../../core/lexicon.ts'
import type { PlayedRound } from '../../core/played-round.ts'
import { type Row, scoredRow } from '../../core/score.ts'
import type { Word } from '../../core/word.ts'
import type { Search } from '../search.ts'
import { type Allowance, NARROW } from './allowance.ts'
import { Engine, FULL_WIDTH } from './engine.ts'
import type { Openers } from './openers.ts'
import { answersLeft, suggestibleWords } from './words-left.ts'

/** The coach's own game, with the number of likely answers left after each row. */
export type Line = readonly { readonly row: Row; readonly left: number; readonly isHidden: boolean }[]

export interface LineRequest extends Pick<PlayedRound, 'answer' | 'rule'> {
  /** A rarer word is then played only to win with it. */
  readonly everydayOnly: boolean
}

/** The engine never sees the answer: it is only used to score the engine's guesses. */
export function* playLine(
  lexicon: Lexicon,
  openers: Openers,
  { answer, rule, everydayOnly }: LineRequest,
  allowance: Allowance,
): Search<Line> {
  const isWanted = everydayOnly ? lexicon.isEveryday : lexicon.maySuggest
  const opener = openers.ranked(rule).find(({ word }) => isWanted(word))?.word
  if (!opener) return []
  const rows = [scoredRow(opener, answer)]
  const answers = answersLeft(lexicon, { answer, rows, rule })[1] ?? []
  const guesses = everydayOnly ? lexicon.everyday : suggestibleWords(lexicon)
  const engine = new Engine({ answers, guesses, rule })

  function* choose(width: number): Search<Word | undefined> {
    const position = engine.positionAfter(rows)
    const best = yield* engine.best(position, width)
    if (!best || isWanted(best.word)) return best?.word
    const cutoff = best.cost + position.answers.length / 2
    return ((yield* engine.bestAmong(position, isWanted, width, cutoff)) ?? best).word
  }
  while (rows.length < MAX_GUESSES && rows.at(-1)?.word !== answer) {
    const word = (yield* allowance.spendOn(choose(FULL_WIDTH[rule]))) ?? (yield* choose(NARROW))
    if (!word) break
    rows.push(scoredRow(word, answer))
  }
  engine.release()
  return rows.map((row, index) => ({
    row,
    left: fitting(answers, rows.slice(0, index + 1)).length,
    isHidden: row.word !== answer && !lexicon.maySuggest(row.word),
  }))
}
