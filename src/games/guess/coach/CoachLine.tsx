import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { isSolved, type Row } from '../../../core/score.ts'
import { useJob } from '../../../play/use-job.ts'
import { Board, BoardRow } from '../../../ui/Board.tsx'
import { Choice } from '../../../ui/Choice.tsx'
import { scoredTiles } from '../../../ui/Tile.tsx'
import { numberWord } from '../../../ui/wording.ts'
import type { Line, PlayedRound } from '../../../worker/guess-jobs.ts'

const VOCABULARIES = { any: 'Any word', everyday: 'Everyday' }

export function CoachLine({ round, best }: { round: PlayedRound; best: Line }): VNode {
  const [vocabulary, setVocabulary] = useState<keyof typeof VOCABULARIES>('any')
  const job = useJob('everydayLine', vocabulary === 'everyday' ? round : undefined)
  const line = job.kind === 'done' ? job.result : best
  return (
    <section class="card stack coach-line" aria-labelledby="coach-line">
      <h2 id="coach-line">How the coach would have played</h2>
      <Choice
        legend="The coach's words"
        isLegendUnseen
        options={VOCABULARIES}
        value={vocabulary}
        onChange={setVocabulary}
      />
      <Board label="The coach's guesses">
        {line.map(({ row, left }, index) => (
          <div key={row.word} class="coach-row-head">
            <BoardRow
              label={`The coach's row ${index + 1}, ${row.word.toUpperCase()}`}
              tiles={scoredTiles(row)}
            />
            <p class="quiet">{isSolved(row.clues) ? 'Solved' : `${left} left`}</p>
          </div>
        ))}
      </Board>
      <p aria-live="polite">
        {job.kind === 'failed'
          ? job.message
          : comparisonText(
              line.map(({ row }) => row),
              round.rows,
            )}
      </p>
    </section>
  )
}

function comparisonText(coach: readonly Row[], player: readonly Row[]): string {
  const hasWon = (rows: readonly Row[]): boolean => rows.some(({ clues }) => isSolved(clues))
  if (!hasWon(coach)) return 'This word would have beaten the coach.'
  const solved = `The coach solves it in ${numberWord(coach.length)}`
  if (!hasWon(player) || player.length > coach.length) return `${solved}, without knowing the answer.`
  return player.length === coach.length
    ? `${solved}, just as you did.`
    : `${solved}, so you beat it. Well played.`
}
