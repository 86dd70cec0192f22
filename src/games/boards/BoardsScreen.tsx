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
import { text } from '../../text/text.ts'
import { Keyboard } from '../../ui/Keyboard.tsx'
import { News } from '../../ui/Live.tsx'
import { Boards } from './Boards.tsx'
import { BoardsResult } from './BoardsResult.tsx'
import { boardsSource } from './boards-source.ts'
import { boardDetail, guessesLeft, guessSummary } from './heard.ts'
import { keyMarks } from './key-marks.tsx'
import { type Solving, startSolving } from './solving.ts'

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
      onNewWord={solving.clear}
      board={<Boards solving={solving} />}
      result={<BoardsResult round={round} words={play.words} remark={remark} />}
    >
      <News class="unseen">{chosen && boardDetail(chosen)}</News>
      <Note round={round} remark={boardsStatus(round) === 'playing' ? remark : undefined}>
        <Progress solving={solving} />
      </Note>
      <Keyboard
        words={play.words}
        clues={keyClues}
        details={keyDetails}
        onKey={solving.press}
        onTouch={() => buzz('key')}
      />
    </PlayScreen>
  )
}

function Progress({ solving }: { solving: Solving }): VNode {
  const { note } = text.boards
  const round = solving.round.value
  const left = guessesLeft(round)
  const unsolved = solving.unsolved.value.length
  const chosen = solving.chosen.value
  const isNew = round.moves.length === 0
  if (boardsStatus(round) !== 'playing') return <b>{unsolved > 0 ? note.lost : note.won}</b>
  const advice = (): string => {
    if (isNew) return note.everyBoard
    if (unsolved > left) return note.tooFew
    if (unsolved === 1) return note.askWhy
    return chosen ? note.keysShow(chosen.index + 1) : note.chooseBoard
  }
  return (
    <>
      <b>{isNew ? note.task(unsolved, left) : note.left(left, unsolved)}</b>
      <br />
      {advice()}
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
