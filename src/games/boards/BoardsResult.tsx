import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { type Board, type BoardsRound, boardsOf } from '../../core/boards-round.ts'
import { boardsShareText } from '../../core/boards-share-text.ts'
import { variantOf } from '../../core/variant.ts'
import type { Word } from '../../core/word.ts'
import { inCapitals, type WordPack } from '../../core/word-pack.ts'
import type { Remark } from '../../play/Note.tsx'
import { Meaning, useDefinition } from '../../play/result/Meaning.tsx'
import { ResultPanel } from '../../play/result/ResultPanel.tsx'
import { dayHref, fullLink, reviewHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { Card } from '../../ui/Card.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { BoardsReview } from './BoardsReview.tsx'
import './BoardsResult.css'

interface Props {
  readonly round: BoardsRound
  readonly words: WordPack
  /** The reason for a tile that was tapped. */
  readonly remark: Remark | undefined
}

export function BoardsResult({ round, words, remark }: Props): VNode {
  const [showsMeanings, setShowsMeanings] = useState(false)
  const { result, screen } = text.boards
  const { origin } = round
  const variant = variantOf(round)
  const boards = boardsOf(round)
  // No link can carry a Practice round's words.
  const link = 'day' in origin ? fullLink(dayHref(variant, origin.day)) : ''
  return (
    <ResultPanel
      round={round}
      words={words}
      heading={headingOf(boards, round.moves.length)}
      shareText={(style) => boardsShareText(round, style, link)}
      action={
        <a class="button" href={reviewHref(round)}>
          {result.askCoach}
        </a>
      }
      beside={
        <>
          <Card title={result.answers}>
            <Meanings round={round} words={words} />
          </Card>
          <BoardsReview round={round} />
        </>
      }
      sideStep={
        <button
          type="button"
          class="button plain"
          aria-haspopup="dialog"
          onClick={() => setShowsMeanings(true)}
        >
          {result.meanings}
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
      <ol class="bare-list boards-answers" translate={false} hidden={remark !== undefined}>
        {boards.map(({ answer, status, rows }) => (
          <li key={answer} data-state={status === 'won' ? 'correct' : 'absent'}>
            <b>{inCapitals(answer, words)}</b>{' '}
            <span aria-hidden="true">{status === 'won' ? rows.length : '×'}</span>
            <span class="unseen">{status === 'won' ? result.byGuess(rows.length) : screen.notFound}</span>
          </li>
        ))}
      </ol>
      {showsMeanings && (
        <Dialog title={result.meanings} onClose={() => setShowsMeanings(false)}>
          <Meanings round={round} words={words} />
        </Dialog>
      )}
    </ResultPanel>
  )
}

function headingOf(boards: readonly Board[], guesses: number): string {
  const solved = boards.filter(({ status }) => status === 'won').length
  const { noneSolved, someSolved, allSolved } = text.boards.result
  if (solved === 0) return noneSolved
  return solved < boards.length ? someSolved(solved, boards.length) : allSolved(solved, guesses)
}

function Meanings({ round, words }: Omit<Props, 'remark'>): VNode {
  return (
    <ul class="bare-list boards-meanings">
      {round.puzzle.answers.map((answer) => (
        <OneMeaning key={answer} answer={answer} words={words} />
      ))}
    </ul>
  )
}

function OneMeaning({ answer, words }: { answer: Word; words: WordPack }): VNode {
  return (
    <li>
      <Meaning words={words} word={answer} definition={useDefinition(answer, words)} />
    </li>
  )
}
