import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { PlayedRound } from '../../core/played-round.ts'
import { isSolved } from '../../core/score.ts'
import { packOf } from '../../core/word-pack.ts'
import { useJob } from '../../play/use-job.ts'
import { Board, BoardRow } from '../../ui/Board.tsx'
import { Choice } from '../../ui/Choice.tsx'
import { scoredTiles } from '../../ui/Tile.tsx'
import { figure } from '../../ui/wording.ts'
import { lineText } from './wording.ts'

const VOCABULARIES = { everyday: 'Everyday', any: 'Any word' }

export function CoachLine({ round }: { round: PlayedRound }): VNode {
  const [vocabulary, setVocabulary] = useState<keyof typeof VOCABULARIES>('everyday')
  const { answer, rule } = round
  const job = useJob('coachLine', { answer, rule, everydayOnly: vocabulary === 'everyday' }, packOf(round))
  const line = job.kind === 'done' ? job.result : job.kind === 'running' ? job.previous : undefined
  return (
    <section class="card stack coach-line" style={`--columns:${answer.length}`} aria-labelledby="coach-line">
      <h2 id="coach-line">How the coach would have played</h2>
      <Choice
        legend="The coach's words"
        isLegendUnseen
        options={VOCABULARIES}
        value={vocabulary}
        onChange={setVocabulary}
      />
      {line && (
        <Board label="The coach's guesses">
          {line.map(({ row, left, isHidden }, index) => (
            <div key={row.word} class="coach-row-head">
              <BoardRow
                label={`The coach's row ${index + 1}, ${isHidden ? 'a word not shown' : row.word.toUpperCase()}`}
                tiles={scoredTiles(row).map((tile) => (isHidden ? { ...tile, letter: '' } : tile))}
              />
              <p class="quiet">{isSolved(row.clues) ? 'Solved' : `${figure(left)} left`}</p>
            </div>
          ))}
        </Board>
      )}
      <p aria-live="polite">
        {job.kind === 'failed' ? job.message : line ? lineText(line, round) : 'Playing…'}
      </p>
    </section>
  )
}
