import { groupsOf } from '../../src/core/groups.ts'
import { findBreach } from '../../src/core/rules.ts'
import { isSolved, type Row } from '../../src/core/score.ts'
import { patternCountAt, ScoreTable } from '../../src/core/score-table.ts'
import type { Word } from '../../src/core/word.ts'
import { Engine, FULL_WIDTH, type Setting } from '../../src/solver/guess/engine.ts'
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
  const table = new ScoreTable(words, answers)
  const counts = new Int32Array(patternCountAt(words[0]?.length ?? 0))
  return (rows, left) => {
    if (left.length <= 2) return left[0]
    const places = left.map((answer) => answers.indexOf(answer))
    for (const place of places) table.fill(place)
    let best = { word: left[0], sumLeft: Infinity }
    words.forEach((word, guess) => {
      let sumLeft = places.includes(guess) ? -1 : 0
      for (const place of places) {
        const pattern = table.patterns[place * table.stride + guess] ?? 0
        const crowd = counts[pattern] ?? 0
        sumLeft += 2 * crowd + 1
        counts[pattern] = crowd + 1
      }
      for (const place of places) counts[table.patterns[place * table.stride + guess] ?? 0] = 0
      if (sumLeft < best.sumLeft && !findBreach(rule, rows, word)) best = { word, sumLeft }
    })
    return best.word
  }
}
