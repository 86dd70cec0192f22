// The Reverse schedules as text: a puzzle a line, its answer and then its rows, each clue as its place in `CLUES`.
import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import type { ReversePuzzle } from '../../src/core/reverse-round.ts'
import { CLUES } from '../../src/core/score.ts'
import { isWord } from '../../src/core/word.ts'

export type ScheduleName = 'reverse-schedule' | 'reverse-other-levels'

export function schedulePath(name: ScheduleName): string {
  return fileURLToPath(new URL(`../../src/words/data/${name}.txt`, import.meta.url))
}

export function lineOf({ answer, rows }: ReversePuzzle): string {
  return [answer, ...rows.map((clues) => clues.map((clue) => CLUES.indexOf(clue)).join(''))].join(' ')
}

export function readSchedule(name: ScheduleName): ReversePuzzle[] {
  const lines = readFileSync(schedulePath(name), 'utf8').trim().split(/\r?\n/)
  return lines.map((line, index) => {
    const [answer, ...rows] = line.split(' ')
    if (!isWord(answer) || !rows.every((row) => /^[012]{5}$/.test(row)))
      throw new Error(`${name}.txt, line ${index + 1}: "${line}" is not an answer and rows of clues.`)
    const clues = rows.map((digits) => [...digits].map((digit) => CLUES[Number(digit)] ?? 'absent'))
    return { answer, rows: clues, guesses: [] }
  })
}
