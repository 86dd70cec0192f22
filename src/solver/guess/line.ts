import type { Lexicon } from '../../core/lexicon.ts'
import { isSolved, type Row, scoredRow } from '../../core/score.ts'
import type { Word } from '../../core/word.ts'
import type { Search } from '../search.ts'
import { Engine, FULL_WIDTH } from './engine.ts'
import { type OpenerCosts, rankOpeners } from './openers.ts'
import { type PlayedRound, possibleAnswers } from './words-left.ts'

/** The coach's own game, with the number of answers left after each row. */
export type Line = readonly { readonly row: Row; readonly left: number }[]

/** The engine never sees the answer: it is only used to score the engine's guesses. */
export function* playLine(
  engine: Engine,
  { answer, rule }: PlayedRound,
  opener: Word | undefined,
): Search<Line> {
  const line: Line[number][] = []
  let position = engine.positionAfter([])
  let word = opener
  while (word) {
    const row = scoredRow(word, answer)
    position = engine.positionAfter([row], position)
    line.push({ row, left: position.answers.length })
    word = isSolved(row.clues) ? undefined : (yield* engine.best(position, FULL_WIDTH[rule]))?.word
  }
  return line
}

/** The game of a coach who knows only the words that everyone does. */
export function everydayLine(lexicon: Lexicon, openerCosts: OpenerCosts, round: PlayedRound): Search<Line> {
  const { answer, rule } = round
  const engine = new Engine({ answers: possibleAnswers(lexicon, answer), guesses: lexicon.everyday, rule })
  const opener = rankOpeners(openerCosts, rule).find(({ word }) => lexicon.isEveryday(word))
  return playLine(engine, round, opener?.word)
}
