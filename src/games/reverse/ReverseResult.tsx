import type { VNode } from 'preact'
import { reverseCode } from '../../core/reverse-code.ts'
import {
  fillingOf,
  type ReverseRound,
  reverseStatus,
  shownWords,
  timeSpent,
} from '../../core/reverse-round.ts'
import { clockText, hintCountText, reverseShareText } from '../../core/reverse-share-text.ts'
import { variantOf } from '../../core/variant.ts'
import type { WordPack } from '../../core/word-pack.ts'
import { ResultPanel } from '../../play/ResultPanel.tsx'
import { customHref, dayHref, fullLink, solverHref } from '../../play/routes.ts'
import { useJob } from '../../play/use-job.ts'
import { counted, listed } from '../../ui/wording.ts'
import { handToEditor } from './editor/use-grid.ts'

interface Props {
  readonly round: ReverseRound
  readonly words: WordPack
  readonly onChangeLevel: () => void
}

export function ReverseResult({ round, words, onChangeLevel }: Props): VNode {
  const { origin, puzzle } = round
  const link = fullLink(
    'day' in origin ? dayHref(variantOf(round), origin.day) : customHref('reverse', reverseCode(round)),
  )
  const time = clockText(timeSpent(round))
  const isWon = reverseStatus(round) === 'won'
  const lossHeading = shownWords(round).length > 0 ? 'Here is one solution' : 'This one has no solution'
  const matched = fillingOf(round).filter((word, row) => word === puzzle.guesses[row]).length
  const openSolver = (): void => {
    handToEditor('solver', round)
    location.assign(solverHref('reverse'))
  }
  return (
    <ResultPanel
      round={round}
      words={words}
      heading={isWon ? `Solved in ${time}, ${hintCountText(round)}` : lossHeading}
      shareText={(style) => reverseShareText(round, style, link)}
      action={
        <button type="button" class="button" onClick={openSolver}>
          Solutions
        </button>
      }
      sideStep={
        origin.mode === 'practice' && (
          <button type="button" class="button plain" onClick={onChangeLevel}>
            Change level
          </button>
        )
      }
    >
      {puzzle.guesses.length > 0 ? (
        <p>
          The real {puzzle.guesses.length > 1 ? 'guesses' : 'guess'}:{' '}
          <b>{puzzle.guesses.join(', ').toUpperCase()}</b>. You matched {matched || 'none'}.
        </p>
      ) : (
        <TightestRow round={round} />
      )}
    </ResultPanel>
  )
}

const OTHER_WORDS = 5

/** Which row left the least choice, and what else would have earned its clues. */
function TightestRow({ round }: { round: ReverseRound }): VNode | null {
  const { answer, rows } = round.puzzle
  const job = useJob('solveGrid', { answer, rows, rule: 'free', pins: [] })
  if (job.kind !== 'done') return null
  const counts = job.result.rows.map((found) => found.count)
  const row = counts.indexOf(Math.min(...counts))
  const others = job.result.rows[row]?.words.filter((word) => word !== shownWords(round)[row]) ?? []
  return (
    <div class="if-room">
      <p class="quiet">
        Row {row + 1} was the tightest: {counted(counts[row] ?? 0, 'word earns', 'words earn')} its clues
        {others.length > 0 &&
          `, among them ${listed(others.slice(0, OTHER_WORDS).map((word) => word.toUpperCase()))}`}
        .
      </p>
    </div>
  )
}
