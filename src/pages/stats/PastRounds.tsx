import type { VNode } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import { MAX_GUESSES, rowsOf } from '../../core/guess-round.ts'
import type { Round } from '../../core/round.ts'
import { WORD_LENGTH } from '../../core/word.ts'
import { keyOf } from '../../history/rounds.ts'
import { lastPlayedAt } from '../../history/stats.ts'
import { today } from '../../platform/clock.ts'
import { circumstancesOf, resultOf } from '../../play/result-wording.ts'
import { roundHref } from '../../play/routes.ts'

const FIRST_PAGE = 10
const LATER_PAGES = 50

export function PastRounds({ rounds }: { rounds: readonly Round[] }): VNode {
  const [shown, setShown] = useState(FIRST_PAGE)
  const latestFirst = useMemo(
    () => [...rounds].reverse().sort((a, b) => lastPlayedAt(b) - lastPlayedAt(a)),
    [rounds],
  )

  return (
    <section class="stack">
      <h2>Past rounds</h2>
      <ol class="stats-rounds">
        {latestFirst.slice(0, shown).map((round) => (
          <PastRound key={keyOf(round.game, round.origin)} round={round} />
        ))}
      </ol>
      {rounds.length > shown && (
        <button type="button" class="button" onClick={() => setShown(shown + LATER_PAGES)}>
          Show earlier rounds
        </button>
      )}
    </section>
  )
}

function PastRound({ round }: { round: Round }): VNode {
  const key = keyOf(round.game, round.origin)
  const { status, text } = resultOf(round)
  // An unfinished round's answer is still to be found, here or in the Daily that it may be made from.
  const answer = status === 'playing' ? '' : round.puzzle.answer.toUpperCase()
  return (
    <li>
      <a class="stats-round" href={roundHref(key)}>
        <Thumbnail round={round} />
        <span>
          <b>{answer}</b> {answer ? text : 'Unfinished'}
          <small class="quiet">{circumstancesOf(round, today())}</small>
        </span>
      </a>
      {round.game === 'guess' && status !== 'playing' && (
        <a class="button plain" href={`#/coach/${key}`} aria-label={`Coach for ${answer}`}>
          Coach
        </a>
      )}
    </li>
  )
}

function Thumbnail({ round }: { round: Round }): VNode {
  const rows = round.game === 'guess' ? rowsOf(round).map((row) => row.clues) : round.puzzle.rows
  const top = (MAX_GUESSES - rows.length) / 2
  return (
    <svg class="stats-thumbnail" viewBox={`0 0 ${WORD_LENGTH} ${MAX_GUESSES}`} aria-hidden="true">
      {rows.map((clues, row) =>
        clues.map((clue, position) => (
          <rect
            key={`${row}/${position}`}
            data-state={clue}
            x={position}
            y={top + row}
            width="0.86"
            height="0.86"
            rx="0.2"
          />
        )),
      )}
    </svg>
  )
}
