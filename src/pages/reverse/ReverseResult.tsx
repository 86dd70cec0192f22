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
import { RULE_NAMES } from '../../ui/wording.ts'
import { customHref, dayHref, fullLink } from '../links.ts'
import { ResultPanel } from '../play/ResultPanel.tsx'
import { handToEditor } from './editor/kept-grid.ts'

interface Props {
  readonly round: ReverseRound
  readonly onChangeLevel: () => void
}

export function ReverseResult({ round, onChangeLevel }: Props): VNode {
  const { origin, puzzle, rule } = round
  const link = fullLink(
    'day' in origin ? dayHref('reverse', origin.day) : customHref('reverse', reverseCode(round)),
  )
  const time = clockText(timeSpent(round))
  const isWon = reverseStatus(round) === 'won'
  const lossHeading = shownWords(round).length > 0 ? 'Here is one solution' : 'This one has no solution'
  const matched = fillingOf(round).filter((word, row) => word === puzzle.guesses[row]).length
  const openSolver = (): void => {
    handToEditor('solver', round)
    location.hash = '#/solver/reverse'
  }
  return (
    <ResultPanel
      round={round}
      heading={isWon ? `Solved in ${time}` : lossHeading}
      shareText={(style) => reverseShareText(round, style, link)}
      action={
        <button type="button" class="button" onClick={openSolver}>
          Other solutions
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
      <p class="quiet">
        {RULE_NAMES[rule]} rule, {hintCountText(round)}
        {!isWon && `, given up after ${time}`}.
      </p>
      {puzzle.guesses.length > 0 && (
        <p>
          The real {puzzle.guesses.length > 1 ? 'guesses were' : 'guess was'}{' '}
          <b>{puzzle.guesses.join(', ').toUpperCase()}</b>. You matched {matched || 'none'}.
        </p>
      )}
    </ResultPanel>
  )
}
