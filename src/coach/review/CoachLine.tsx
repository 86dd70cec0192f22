import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { PlayedRound } from '../../core/played-round.ts'
import { isSolved } from '../../core/score.ts'
import { packOf } from '../../core/word-pack.ts'
import { useJob } from '../../play/use-job.ts'
import { text } from '../../text/text.ts'
import { BoardRow, TileBoard } from '../../ui/Board.tsx'
import { ChoiceBar } from '../../ui/ChoiceBar.tsx'
import { scoredTiles } from '../../ui/Tile.tsx'
import { lineText } from './sentences.ts'

export function CoachLine({ round }: { round: PlayedRound }): VNode {
  const t = text.coach.review.line
  const [vocabulary, setVocabulary] = useState<keyof typeof t.vocabularies>('everyday')
  const { answer, rule } = round
  const job = useJob('coachLine', { answer, rule, everydayOnly: vocabulary === 'everyday' }, packOf(round))
  const line = job.kind === 'done' ? job.result : job.kind === 'running' ? job.previous : undefined
  return (
    <section class="card stack coach-line" style={`--columns:${answer.length}`} aria-labelledby="coach-line">
      <h2 id="coach-line">{t.title}</h2>
      <ChoiceBar
        legend={t.vocabulary}
        isLegendUnseen
        options={t.vocabularies}
        value={vocabulary}
        onChange={setVocabulary}
      />
      {line && (
        <TileBoard label={t.board}>
          {line.map(({ row, left, isHidden }, index) => (
            <div key={row.word} class="coach-row-head">
              <BoardRow
                label={isHidden ? t.hiddenRow(index + 1) : t.row(index + 1, row.word)}
                tiles={scoredTiles(row).map((tile) => (isHidden ? { ...tile, letter: '' } : tile))}
              />
              <p class="quiet">
                {isSolved(row.clues) ? text.coach.review.row.solved : text.coach.review.row.left(left)}
              </p>
            </div>
          ))}
        </TileBoard>
      )}
      <p aria-live="polite">
        {job.kind === 'failed' ? job.message : line ? lineText(line, round) : t.playing}
      </p>
    </section>
  )
}
