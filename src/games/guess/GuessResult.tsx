import type { VNode } from 'preact'
import { ReviewRows, SkillAndLuck, useSharedVerdict } from '../../coach/review/ResultReview.tsx'
import { guessCode } from '../../core/guess-code.ts'
import { type GuessRound, guessesOf, guessStatus, helpsOf } from '../../core/guess-round.ts'
import { inLanguage, languageOf } from '../../core/language/language.ts'
import { guessShareText } from '../../core/share-text.ts'
import { variantOf } from '../../core/variant.ts'
import { WORD_LENGTH } from '../../core/word.ts'
import { inCapitals, type WordPack } from '../../core/word-pack.ts'
import type { Remark } from '../../play/Note.tsx'
import { ResultPanel } from '../../play/result/ResultPanel.tsx'
import { customHref, dayHref, fullLink, reviewHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import './GuessResult.css'
import { useState } from 'preact/hooks'
import { rowsOf } from '../../core/guess-round.ts'
import { reverseCode } from '../../core/reverse-code.ts'
import { MadeLink } from '../../play/ShareButtons.tsx'
import { Dialog } from '../../ui/Dialog.tsx'

interface Props {
  readonly round: GuessRound
  readonly words: WordPack
  /** The reason for a tile that was tapped. */
  readonly remark: Remark | undefined
}

export function GuessResult({ round, words, remark }: Props): VNode {
  const { origin, puzzle } = round
  const withVerdict = useSharedVerdict(round)
  // A Practice word has no date, so its link carries it as a Custom puzzle's does.
  const link = fullLink(
    'day' in origin ? dayHref(variantOf(round), origin.day) : customHref('guess', guessCode(puzzle)),
  )
  // A friend's word need not be a fair one, so the coach speaks of it only when asked.
  const isJudged = origin.mode !== 'custom'
  return (
    <ResultPanel
      round={round}
      words={words}
      heading={headingOf(round, words)}
      shareText={(style) => withVerdict(guessShareText(round, style, link))}
      action={
        <a class="button" href={reviewHref(round)}>
          {text.guess.result.askCoach}
        </a>
      }
      verdict={isJudged && <SkillAndLuck round={round} />}
      beside={isJudged && <ReviewRows round={round} />}
      sideStep={<GuessMyGuesses round={round} />}
    >
      {puzzle.message && (
        <blockquote class="maker-message" dir="auto">
          <span>{puzzle.message}</span>
          {puzzle.maker && <bdi translate={false}> — {puzzle.maker}</bdi>}
        </blockquote>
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

function headingOf(round: GuessRound, words: WordPack): string {
  if (guessStatus(round) === 'lost') return text.guess.result.lost(inCapitals(round.puzzle.answer, words))
  return text.guess.result.won(guessesOf(round).length, helpsOf(round).length > 0)
}

/** Turns a finished Guess round into a Reverse puzzle. The real guesses solve it, so it needs no search. */
function GuessMyGuesses({ round }: { round: GuessRound }): VNode | null {
  const says = text.guess.myGuesses
  const [isOpen, setIsOpen] = useState(false)
  const { answer } = round.puzzle
  const misses = rowsOf(round).filter((row) => row.word !== answer)
  if (misses.length === 0 || answer.length !== WORD_LENGTH) return null
  const puzzle = {
    ...inLanguage(languageOf(round.puzzle)),
    answer,
    rows: misses.map((row) => row.clues),
    guesses: misses.map((row) => row.word),
  }
  return (
    <>
      <button type="button" class="button plain" onClick={() => setIsOpen(true)}>
        {says.title}
      </button>
      {isOpen && (
        <Dialog title={says.title} onClose={() => setIsOpen(false)}>
          <p>
            {says.about} {round.origin.mode === 'daily' && says.hidden}
          </p>
          <MadeLink href={customHref('reverse', reverseCode({ puzzle, rule: round.rule }))} />
        </Dialog>
      )}
    </>
  )
}
