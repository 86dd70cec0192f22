// The Reverse schedules as text: a puzzle a line, its answer and then its rows, each clue as its place in `CLUES`.

import { readFileSync } from 'node:fs'
import { alphabetOf } from '../../src/core/language/language.ts'
import type { ReversePuzzle } from '../../src/core/reverse-round.ts'
import { CLUES } from '../../src/core/score.ts'
import { isWordIn } from '../../src/core/word.ts'
import type { PackId } from '../../src/core/word-pack.ts'
import { dataPath } from '../words/read.ts'

export type ScheduleName = 'reverse-schedule' | 'reverse-other-levels'

export function lineOf({ answer, rows }: ReversePuzzle): string {
  return [answer, ...rows.map((clues) => clues.map((clue) => CLUES.indexOf(clue)).join(''))].join(' ')
}

export function readSchedule(name: ScheduleName, pack: PackId): ReversePuzzle[] {
  const lines = readFileSync(dataPath(name, pack), 'utf8').trim().split(/\r?\n/)
  return lines.map((line, index) => {
    const [answer, ...rows] = line.split(' ')
    if (
      !isWordIn(alphabetOf(pack.language), answer, pack.length) ||
      !rows.every((row) => /^[012]{5}$/.test(row))
    )
      throw new Error(`${name}.txt, line ${index + 1}: "${line}" is not an answer and rows of clues.`)
    const clues = rows.map((digits) => [...digits].map((digit) => CLUES[Number(digit)] ?? 'absent'))
    return { answer, rows: clues, guesses: [] }
  })
}
