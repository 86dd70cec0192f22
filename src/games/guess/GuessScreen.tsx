import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { type GuessRound, guessStatus, MAX_GUESSES } from '../../core/guess-round.ts'
import type { Rule } from '../../core/rules.ts'
import { CLUES, type Row } from '../../core/score.ts'
import { inCapitals, type WordPack } from '../../core/word-pack.ts'
import { buzz } from '../../platform/haptics.ts'
import { lazy, missingPart } from '../../play/lazy.tsx'
import { Note, type Remark } from '../../play/Note.tsx'
import { isBeginner, PlayPage, type PlayRoute, PlayScreen, type RoundName } from '../../play/PlayScreen.tsx'
import { reasonRemark, refusalRemark } from '../../play/remarks.tsx'
import type { Play } from '../../play/session.ts'
import { text } from '../../text/text.ts'
import { ClueChip } from '../../ui/Icon.tsx'
import { Keyboard } from '../../ui/Keyboard.tsx'
import { Symbols } from '../../ui/Symbols.tsx'
import { GuessBoard } from './GuessBoard.tsx'
import { guessSource } from './guess-source.ts'
import { type Guessing, startGuessing } from './guessing.ts'
import './GuessScreen.css'

export const LazyGuessResult = lazy(
  async () => (await import('./GuessResult.tsx')).GuessResult,
  // The result may never download, and the answer must not wait for it.
  ({ round, words }, isMissing) => (
    <div class="missing">
      {guessStatus(round) === 'lost' && (
        <h2>{text.guess.result.lost(inCapitals(round.puzzle.answer, words))}</h2>
      )}
      {missingPart(round, isMissing)}
    </div>
  ),
)
const MakerIntro = lazy(async () => (await import('./MakerIntro.tsx')).MakerIntro)
const PracticeHelp = lazy(async () => (await import('../../coach/PracticeHelp.tsx')).PracticeHelp)

export function GuessPage(route: PlayRoute): VNode {
  return <PlayPage {...route} source={guessSource} screen={GuessScreen} />
}

interface Props {
  readonly play: Play<'guess'>
  /** A drill has a name and a result of its own, and keeps the rule of the game that it is taken from. */
  readonly drill?: { readonly name: RoundName; readonly result: (round: GuessRound) => VNode }
}

/** The one screen on which Guess is played, in every mode and at every length. */
export function GuessScreen({ play, drill }: Props): VNode {
  const [guessing] = useState(() => startGuessing(play, drill && play.round.peek().rule))
  const round = guessing.round.value
  const rows = guessing.rows.value
  const topic = guessing.topic.value
  const remark = remarkOn(guessing)
  const { answer, clue, maker } = round.puzzle
  const isUnlisted = round.origin.mode === 'custom' && rows.length === 0 && !play.words.isAccepted(answer)
  return (
    <PlayScreen
      round={guessing.round}
      name={drill?.name}
      announcement={newsOf(round, rows, play.words)}
      refusal={topic?.kind === 'refusal' ? topic : undefined}
      onNewWord={guessing.clear}
      board={<GuessBoard guessing={guessing} />}
      result={drill?.result(round) ?? <LazyGuessResult round={round} words={play.words} remark={remark} />}
    >
      {(clue || maker) && <MakerIntro puzzle={round.puzzle} />}
      <Note round={round} remark={guessing.status.value === 'playing' ? remark : undefined}>
        {isUnlisted ? (
          <b>{text.guess.note.unlisted}</b>
        ) : (
          <Legend isNew={rows.length === 0} rule={round.rule} />
        )}
      </Note>
      {round.origin.mode === 'practice' && (
        <div class="play-tools">
          <PracticeHelp round={round} onHelp={guessing.help} />
        </div>
      )}
      <Keyboard
        words={play.words}
        clues={guessing.keyClues}
        onKey={guessing.press}
        onTouch={() => buzz('key')}
      />
    </PlayScreen>
  )
}

/** The lines that stand in for a tutorial. */
function Legend({ isNew, rule }: { isNew: boolean; rule: Rule }): VNode {
  const says = text.guess.note
  return (
    <>
      {isBeginner() && (
        <span class="legend">
          {CLUES.toReversed().map((clue) => (
            <span key={clue}>
              <ClueChip clue={clue} /> {text.names.clue[clue]}{' '}
            </span>
          ))}
          <Symbols>{`${says.absentMeans} `}</Symbols>
        </span>
      )}
      <span key={isNew}>
        {rule !== 'free' && `${says.rule(rule)} `}
        {isNew ? says.task : says.askWhy}
      </span>
    </>
  )
}

function remarkOn({ topic: { value: topic }, round: { value: round }, rows }: Guessing): Remark | undefined {
  if (topic?.kind === 'refusal') return refusalRemark(topic.refusal, round)
  const row = topic && rows.value[topic.row]
  return row && reasonRemark(row, topic.position, { kind: 'scoring', round, row: topic.row })
}

function newsOf(round: GuessRound, rows: readonly Row[], words: WordPack): string {
  const last = rows.at(-1)
  if (!last) return ''
  const says = text.guess.heard
  const outcome = {
    playing: says.left(MAX_GUESSES - rows.length),
    won: says.won(rows.length),
    lost: says.lost(inCapitals(round.puzzle.answer, words)),
  }
  return `${text.rules.spokenRow(last, rows.length - 1)} ${outcome[guessStatus(round)]}`
}
