import { useComputed } from '@preact/signals'
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { boardsStatus } from '../../core/boards-round.ts'
import { bestClues } from '../../core/score.ts'
import { buzz } from '../../platform/haptics.ts'
import { Note, type Remark } from '../../play/Note.tsx'
import { PlayPage, type PlayRoute, PlayScreen } from '../../play/PlayScreen.tsx'
import { reasonRemark, refusalRemark } from '../../play/remarks.tsx'
import type { Play } from '../../play/session.ts'
import { Keyboard } from '../../ui/Keyboard.tsx'
import { counted, numberWord } from '../../ui/wording.ts'
import { Boards } from './Boards.tsx'
import { BoardsResult } from './BoardsResult.tsx'
import { boardsSource } from './boards-source.ts'
import { keyMarks } from './key-marks.tsx'
import { type Solving, startSolving } from './solving.ts'
import { boardDetail, guessesLeft, guessSummary } from './wording.ts'

export function BoardsPage(route: PlayRoute): VNode {
  return <PlayPage {...route} source={boardsSource} screen={BoardsScreen} />
}

/** The one screen on which Boards is played, at every size. */
function BoardsScreen({ play }: { play: Play<'boards'> }): VNode {
  const [solving] = useState(() => startSolving(play))
  const keyed = useComputed(() => (solving.chosen.value ? [solving.chosen.value] : solving.unsolved.value))
  const keyClues = useComputed(() => bestClues(keyed.value.flatMap(({ rows }) => rows)))
  const keyDetails = useComputed(() => keyMarks(keyed.value))
  const round = solving.round.value
  const topic = solving.topic.value
  const chosen = solving.chosen.value
  const remark = remarkOn(solving)
  return (
    <PlayScreen
      round={solving.round}
      announcement={guessSummary(round)}
      refusal={topic?.kind === 'refusal' ? topic : undefined}
      board={<Boards solving={solving} />}
      result={<BoardsResult round={round} words={play.words} remark={remark} />}
    >
      <p class="unseen" role="status">
        {chosen && boardDetail(chosen)}
      </p>
      <Note round={round} remark={boardsStatus(round) === 'playing' ? remark : undefined}>
        <Progress solving={solving} />
      </Note>
      <Keyboard clues={keyClues} details={keyDetails} onKey={solving.press} onTouch={() => buzz('key')} />
    </PlayScreen>
  )
}

function Progress({ solving }: { solving: Solving }): VNode {
  const round = solving.round.value
  const left = guessesLeft(round)
  const unsolved = solving.unsolved.value.length
  const chosen = solving.chosen.value
  if (round.moves.length === 0) {
    return (
      <>
        <b>
          Find {numberWord(unsolved)} words in {left} guesses.
        </b>
        <br />
        Each guess is played on every board.
      </>
    )
  }
  if (boardsStatus(round) !== 'playing') return <b>{unsolved > 0 ? 'No guesses left.' : 'All solved.'}</b>
  const advice =
    unsolved > left
      ? 'Too few to win, but solve what you can.'
      : unsolved === 1
        ? 'Tap a tile to ask why.'
        : chosen
          ? `Keys show board ${chosen.index + 1}. Tap its number for all.`
          : 'Tap a board to put the keyboard on it.'
  return (
    <>
      <b>
        {counted(left, 'guess', 'guesses')} left for {counted(unsolved, 'board')}.
      </b>
      <br />
      {advice}
    </>
  )
}

function remarkOn({ topic: { value: topic }, round: { value: round }, boards }: Solving): Remark | undefined {
  if (!topic) return undefined
  if (topic.kind === 'refusal') return refusalRemark(topic.refusal, round)
  const row = boards.value[topic.board]?.rows[topic.row]
  return (
    row && reasonRemark(row, topic.position, { kind: 'scoring', round, row: topic.row, onBoard: topic.board })
  )
}
