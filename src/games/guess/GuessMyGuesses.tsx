import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { type GuessRound, rowsOf } from '../../core/guess-round.ts'
import { reverseCode } from '../../core/reverse-code.ts'
import { customHref } from '../../play/routes.ts'
import { MadeLink } from '../../play/ShareButtons.tsx'
import { Dialog } from '../../ui/Dialog.tsx'

/** Turns a finished Guess round into a Reverse puzzle. The real guesses solve it, so it needs no search. */
export function GuessMyGuesses({ round }: { round: GuessRound }): VNode | null {
  const [isOpen, setIsOpen] = useState(false)
  const { answer } = round.puzzle
  const misses = rowsOf(round).filter((row) => row.word !== answer)
  if (misses.length === 0) return null
  const puzzle = { answer, rows: misses.map((row) => row.clues), guesses: misses.map((row) => row.word) }
  return (
    <>
      <button type="button" class="button plain" onClick={() => setIsOpen(true)}>
        Guess my guesses
      </button>
      {isOpen && (
        <Dialog title="Guess my guesses" onClose={() => setIsOpen(false)}>
          <p>
            A friend sees your clues and the answer, and finds words that fit. Your real guesses are revealed
            at the end.
            {round.origin.mode === 'daily' &&
              ' While this Daily is open, it stays hidden from anyone who has not finished it.'}
          </p>
          <MadeLink href={customHref('reverse', reverseCode({ puzzle, rule: round.rule }))} />
        </Dialog>
      )}
    </>
  )
}
