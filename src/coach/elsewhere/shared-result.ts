import type { Finding } from '../../core/chat/finding.ts'
import { readChat } from '../../core/chat/read.ts'
import { MAX_GUESSES } from '../../core/guess-round.ts'
import { isTooLongToPaste } from '../../core/pasted-grids.ts'
import type { Rule } from '../../core/rules.ts'
import { type Clues, isSolved } from '../../core/score.ts'

export type SharedResult =
  | {
      kind: 'result'
      grid: readonly Clues[]
      /** Some share texts have each word beside its row. */
      guesses: string
      rule: Rule | undefined
      wordle: number | undefined
    }
  | { kind: 'no-grid' | 'several' }

const SQUARE = /[⬛⬜🟥-🟫]/u

/** The share text in what was typed or pasted. Undefined where it is the player's own words, with squares or not. */
export function sharedResultIn(typed: string): SharedResult | undefined {
  // With too few words for its rows, what stands around a grid is a remark or another game's name.
  const lacksWords = ({ grid }: Finding): boolean =>
    grid?.kind === 'grid'
      ? wordsFor(grid.rows, typed).length < grid.rows.length
      : !!grid && !/\p{L}/u.test(typed)
  const [first, ...others] = findingsIn(typed).filter((finding) => finding.heading || lacksWords(finding))
  if (!first) return undefined
  if (others.length > 0) return { kind: 'several' }
  const { heading, grid } = first
  const isOfClues = !heading || (heading.hasClues && heading.boards === 1)
  if (grid?.kind !== 'grid' || !isOfClues || !isWholeGame(grid.rows)) return { kind: 'no-grid' }
  const beside = typed
    .split('\n')
    .flatMap((line) => (SQUARE.test(line) && wordsFor(grid.rows, line)[0]) || [])
  return {
    kind: 'result',
    grid: grid.rows,
    guesses: beside.length === grid.rows.length ? beside.join(' ') : '',
    rule: heading?.rule,
    wordle: heading?.game === 'wordle' ? heading.number : undefined,
  }
}

/** The words that are as long as the rows. */
function wordsFor(rows: readonly Clues[], typed: string): string[] {
  return (typed.normalize().match(/\p{L}+/gu) ?? []).filter((word) => word.length === rows[0]?.length)
}

function findingsIn(typed: string): readonly Finding[] {
  if (isTooLongToPaste(typed)) return []
  for (const reading = readChat(typed); ; ) {
    const { done, value } = reading.next()
    if (done) return value.kind === 'chat' ? value.findings : []
  }
}

function isWholeGame(rows: readonly Clues[]): boolean {
  const winning = rows.findIndex(isSolved)
  return winning < 0 ? rows.length === MAX_GUESSES : winning === rows.length - 1 && winning < MAX_GUESSES
}
