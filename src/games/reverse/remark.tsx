import type { VNode } from 'preact'
import { standingWarning } from '../../core/reverse-play.ts'
import {
  type Filling,
  fillingOf,
  type ReverseRound,
  reverseStatus,
  shownWords,
} from '../../core/reverse-round.ts'
import { scoredRow } from '../../core/score.ts'
import type { Word } from '../../core/word.ts'
import { packOf } from '../../core/word-pack.ts'
import type { Remark } from '../../play/Note.tsx'
import { ReportButton } from '../../play/Report.tsx'
import { useJob } from '../../play/use-job.ts'
import { text } from '../../text/text.ts'
import { ClueReason, ClueStrip } from '../../ui/ClueText.tsx'
import type { HintAdvice } from '../../worker/reverse-jobs.ts'
import { mismatchText } from './mismatch.ts'
import type { Refused, Reversing, SpokenState } from './reversing.ts'

const clearButton = (reversing: Reversing, rows: readonly number[]): VNode => (
  <button type="button" class="button plain" onClick={() => reversing.clear(rows)}>
    {text.reverse.tools.clearRows(rows.length)}
  </button>
)

function deadEndText(rows: readonly number[], stranded: number | undefined, filling: Filling): string {
  return text.reverse.hints.deadEnd(
    rows,
    filling.flatMap((word, row) => (word && rows.includes(row) ? word : [])),
    stranded,
  )
}

function hintSentences({ hint, clears, stranded }: HintAdvice, filling: Filling): string[] {
  const { hints, fits } = text.reverse
  const cleared = clears.length > 0 ? [hints.cleared(clears)] : []
  if (hint.step === 'word') return [...cleared, fits(hint.word, hint.row)]
  if (hint.step === 'letter') return [...cleared, hints.letter(hint.letter, hint.position, hint.row)]
  const { step, deadEnds } = hint
  if (deadEnds.length === 0)
    return [step === 'rare' ? hints.needsRareWord : hints.soFarSoGood, hints.nextHelps]
  return step === 'rare'
    ? [hints.needsRareWord, hints.changeRows(deadEnds)]
    : [deadEndText(deadEnds, stranded, filling)]
}

/** A dead end that a hint named, for as long as the words that it spoke of still make it one. */
export function useDeadEnd(reversing: Reversing): { rows: readonly number[]; remark: Remark } | undefined {
  const round = reversing.round.value
  const { answer, rows } = round.puzzle
  const warning = reverseStatus(round) === 'playing' ? standingWarning(round) : undefined
  const job = useJob(
    'reverseStuck',
    warning && { answer, rows, rule: round.rule, filling: warning.filling },
    packOf(round.puzzle),
  )
  const stuck = job.kind === 'done' ? job.result : job.kind === 'running' ? job.previous : undefined
  if (!warning || !stuck) return undefined
  const content = <b>{deadEndText(warning.rows, stuck.stranded, warning.filling)}</b>
  return {
    rows: warning.rows,
    remark: { role: 'status', content, action: clearButton(reversing, warning.rows) },
  }
}

/** What the note under the board says. */
export function remarkOn(reversing: Reversing): Remark | undefined {
  const round = reversing.round.value
  const topic = reversing.topic.value
  const filling = fillingOf(round)
  switch (topic?.kind) {
    case undefined:
      return undefined
    case 'trouble':
      return { role: 'alert', content: text.reverse.hints[topic.cause] }
    case 'refusal':
      return { role: 'alert', ...refusalRemark(round, topic) }
    case 'moved':
      return { role: 'status', content: text.reverse.moved(topic.word, topic.row) }
    case 'hint':
      return { role: 'status', content: <b>{hintSentences(topic.advice, filling).join(' ')}</b> }
    case 'tile': {
      const word = filling[topic.row]
      if (!word) return undefined
      const content = <ClueReason row={scoredRow(word, round.puzzle.answer)} position={topic.position} />
      return { role: 'status', content, action: clearButton(reversing, [topic.row]) }
    }
  }
}

function refusalRemark(round: ReverseRound, { row, entry, refusal }: Refused): Omit<Remark, 'role'> {
  const { answer, rows } = round.puzzle
  const { clash, noFit, tools } = text.reverse
  if (refusal.kind === 'clash') return { content: clash(refusal, fillingOf(round).with(row, entry as Word)) }
  if (refusal.kind === 'wrong-clues') {
    const { word, earned } = refusal
    return {
      content: (
        <>
          {noFit(word, <ClueStrip clues={earned} />)}{' '}
          <span class="mismatch">{mismatchText(word, answer, earned, rows[row] ?? [])}</span>
        </>
      ),
      action: (
        <ReportButton report={{ kind: 'scoring', round, row, entry: word }} label={tools.reportScoring} />
      ),
    }
  }
  return {
    content: text.rules.refusal(refusal, answer.length),
    action: refusal.kind === 'not-accepted' && (
      <ReportButton report={{ kind: 'missing-word', word: refusal.word }} isPlain>
        {tools.reportWord}
      </ReportButton>
    ),
  }
}

/** The state of play and the picked row, for someone who hears them. */
export function announcementOf(
  round: ReverseRound,
  { filling, pickedRow, filledRow = -1 }: SpokenState,
): string {
  const { spoken, fits } = text.reverse
  const status = reverseStatus(round)
  if (status === 'won') return spoken.solved
  if (status === 'lost') return spoken.gaveUp(shownWords(round).flatMap((word) => word ?? []))
  const { answer, rows } = round.puzzle
  const [filled, picked] = [filling[filledRow], filling[pickedRow]]
  const sentences = [
    filled && fits(filled, filledRow),
    spoken.rowsLeft(filling.filter((word) => !word).length, answer),
    picked ? spoken.holds(pickedRow, picked) : spoken.needs(pickedRow, rows[pickedRow] ?? []),
  ]
  return sentences.filter(Boolean).join(' ')
}
