import type { VNode } from 'preact'
import { guessCode } from '../../core/guess-code.ts'
import { type GuessRound, guessesOf, guessStatus, helpsOf } from '../../core/guess-round.ts'
import { guessShareText } from '../../core/share-text.ts'
import { keyOf } from '../../history/keys.ts'
import { keepForBack } from '../../play/keep-for-back.ts'
import type { Remark } from '../../play/Note.tsx'
import { ResultPanel } from '../../play/ResultPanel.tsx'
import { customHref, dayHref, fullLink } from '../../play/routes.ts'
import { numberWord } from '../../ui/wording.ts'
import { WordsLeft } from './coach/WordsLeft.tsx'
import { GuessMyGuesses } from './GuessMyGuesses.tsx'
import './GuessResult.css'

interface Props {
  readonly round: GuessRound
  /** The reason for a tile that was tapped. */
  readonly remark: Remark | undefined
}

export function GuessResult({ round, remark }: Props): VNode {
  const { origin, puzzle } = round
  // A Practice word has no date, so its link carries it as a Custom puzzle's does.
  const link = fullLink(
    'day' in origin ? dayHref('guess', origin.day) : customHref('guess', guessCode(puzzle)),
  )
  return (
    <ResultPanel
      round={round}
      heading={headingOf(round)}
      shareText={(style) => guessShareText(round, style, link)}
      action={
        <a class="button" href={`#/coach/${keyOf('guess', origin)}`} onClick={() => keepForBack(round)}>
          Ask the coach
        </a>
      }
      sideStep={<GuessMyGuesses round={round} />}
    >
      {puzzle.message ? (
        <blockquote class="maker-message" dir="auto">
          {puzzle.message}
        </blockquote>
      ) : (
        <div class="if-room">
          <WordsLeft round={round} />
        </div>
      )}
      <div class="result-remark" role="status">
        {remark && (
          <div>
            <p>{remark.content}</p>
            {remark.action}
          </div>
        )}
      </div>
    </ResultPanel>
  )
}

function headingOf(round: GuessRound): string {
  if (guessStatus(round) === 'lost') return `It was ${round.puzzle.answer.toUpperCase()}`
  return `Solved in ${numberWord(guessesOf(round).length)}${helpsOf(round).length > 0 ? ', with help' : ''}`
}
