import { groupsOf } from '../../src/core/groups.ts'
import { findBreach } from '../../src/core/rules.ts'
import { isSolved, type Row } from '../../src/core/score.ts'
import { patternCountAt } from '../../src/core/score-table.ts'
import type { Word } from '../../src/core/word.ts'
import { Engine, FULL_WIDTH, type Setting } from '../../src/solver/guess/engine.ts'
import { PatternCache } from '../../src/solver/guess/pattern-cache.ts'
import type { Position } from '../../src/solver/guess/positions.ts'
import { runToEnd } from '../../src/solver/search.ts'

/** The next guess, given the rows so far and the answers that they leave. */
export type Player = (rows: readonly Row[], left: readonly Word[]) => Word | undefined

/** Every answer's game. One that is lost goes on past the sixth guess, so that it too ends in its answer. */
export function playAll(answers: readonly Word[], opener: Word, player: Player): Word[][] {
  const games = new Map<Word, Word[]>()
  const play = (rows: readonly Row[], word: Word, left: readonly Word[]): void => {
    for (const { clues, answers: group } of groupsOf(word, left)) {
      const next = [...rows, { word, clues }]
      if (isSolved(clues))
        games.set(
          word,
          next.map((row) => row.word),
        )
      else play(next, player(next, group) ?? group[0] ?? word, group)
    }
  }
  play([], opener, answers)
  return answers.map((answer) => games.get(answer) ?? [])
}

export function enginePlayer(setting: Setting, width: number = FULL_WIDTH[setting.rule]): Player {
  const engine = new Engine(setting)
  const reached = new Map<Row | undefined, Position>()
  return (rows, left) => {
    if (left.length === 1) return left[0]
    const position = engine.positionAfter(rows.slice(-1), reached.get(rows.at(-2)))
    reached.set(rows.at(-1), position)
    return runToEnd(engine.best(position, width))?.word
  }
}

/** The plain solver to compare with: it leaves the fewest answers on average, and looks no further. */
export function greedyPlayer({ answers, guesses, rule }: Setting): Player {
  const words = [...new Set([...answers, ...guesses])]
  const length = words[0]?.length ?? 0
  const cache = new PatternCache(words, answers.length, length)
  const counts = new Int32Array(patternCountAt(length))
  const everyGuess = Int32Array.from(words.keys())
  return (rows, left) => {
    if (left.length <= 2) return left[0]
    const places = left.map((answer) => answers.indexOf(answer))
    const batchSize = cache.batchSize(places.length)
    const { patterns } = cache
    const starts = cache.starts.subarray(0, places.length)
    let best = { word: left[0], sumLeft: Infinity }
    for (let from = 0; from < words.length; from += batchSize) {
      cache.columnsFor(places, everyGuess.slice(from, from + batchSize)).forEach((column, index) => {
        const word = words[from + index] as Word
        let sumLeft = places.includes(from + index) ? -1 : 0
        for (const start of starts) {
          const pattern = patterns[start + column] ?? 0
          const crowd = counts[pattern] ?? 0
          sumLeft += 2 * crowd + 1
          counts[pattern] = crowd + 1
        }
        for (const start of starts) counts[patterns[start + column] ?? 0] = 0
        if (sumLeft < best.sumLeft && !findBreach(rule, rows, word)) best = { word, sumLeft }
      })
    }
    return best.word
  }
}
