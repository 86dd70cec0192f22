import type { VNode } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { type Board, type BoardsRound, boardsOf } from '../../core/boards-round.ts'
import { boardsShareText } from '../../core/boards-share-text.ts'
import { variantOf } from '../../core/variant.ts'
import type { Definition, WordPack } from '../../core/word-pack.ts'
import type { Remark } from '../../play/Note.tsx'
import { ReportButton } from '../../play/Report.tsx'
import { ResultPanel } from '../../play/ResultPanel.tsx'
import { dayHref, fullLink, practiceHref, reviewHref } from '../../play/routes.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { ClueChip } from '../../ui/Icon.tsx'
import { numberWord } from '../../ui/wording.ts'
import './BoardsResult.css'

interface Props {
  readonly round: BoardsRound
  readonly words: WordPack
  /** The reason for a tile that was tapped. */
  readonly remark: Remark | undefined
}

export function BoardsResult({ round, words, remark }: Props): VNode {
  const [showsMeanings, setShowsMeanings] = useState(false)
  const { origin } = round
  const variant = variantOf(round)
  const boards = boardsOf(round)
  const link = fullLink('day' in origin ? dayHref(variant, origin.day) : practiceHref(variant))
  return (
    <ResultPanel
      round={round}
      words={words}
      heading={headingOf(boards, round.moves.length)}
      shareText={(style) => boardsShareText(round, style, link)}
      action={
        <a class="button" href={reviewHref(round)}>
          Ask the coach
        </a>
      }
      sideStep={
        <button
          type="button"
          class="button plain"
          aria-haspopup="dialog"
          onClick={() => setShowsMeanings(true)}
        >
          What they mean
        </button>
      }
    >
      <div class="boards-remark" role="status">
        {remark && (
          <>
            <p>{remark.content}</p>
            {remark.action}
          </>
        )}
      </div>
      <ol class="boards-answers" translate={false} hidden={remark !== undefined}>
        {boards.map(({ answer, status, rows }) => (
          <li key={answer} data-state={status === 'won' ? 'correct' : 'absent'}>
            <b>{answer.toUpperCase()}</b>{' '}
            <span aria-hidden="true">{status === 'won' ? rows.length : '×'}</span>
            <span class="unseen">{status === 'won' ? `by guess ${rows.length}` : 'not found'}</span>
          </li>
        ))}
      </ol>
      {showsMeanings && (
        <Dialog title="What they mean" onClose={() => setShowsMeanings(false)}>
          <ol class="boards-meanings">
            {boards.map((board) => (
              <Meaning key={board.answer} board={board} words={words} />
            ))}
          </ol>
        </Dialog>
      )}
    </ResultPanel>
  )
}

function headingOf(boards: readonly Board[], guesses: number): string {
  const solved = boards.filter(({ status }) => status === 'won').length
  const all = numberWord(boards.length)
  if (solved < boards.length) return `You found ${solved > 0 ? numberWord(solved) : 'none'} of the ${all}`
  return `${boards.length === 2 ? 'Both' : `All ${all}`} solved in ${numberWord(guesses)}`
}

function Meaning({ board: { answer, status }, words }: { board: Board; words: WordPack }): VNode {
  const [definition, setDefinition] = useState<Definition | 'missing'>()
  useLayoutEffect(
    () => void words.definitionOf(answer).then(setDefinition, () => setDefinition('missing')),
    [],
  )
  return (
    <li>
      <p>
        <ClueChip clue={status === 'won' ? 'correct' : 'absent'} />{' '}
        <b translate={false}>{answer.toUpperCase()}</b>{' '}
        {definition === 'missing' ? (
          'Its meaning is not downloaded yet.'
        ) : (
          <>
            <i class="quiet">{definition?.partOfSpeech}</i> {definition?.meaning}
          </>
        )}
      </p>
      <ReportButton
        report={{ kind: 'wrong-meaning', word: answer }}
        label={`Report the meaning of ${answer.toUpperCase()}`}
      />
    </li>
  )
}
