import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { fillingOf, type ReverseRound, reverseStatus } from '../../core/reverse-round.ts'
import { ShareButtons } from '../../play/ShareButtons.tsx'
import { text } from '../../text/text.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { friendsGridOf } from './friends-grid.ts'

/** At the end of a friend's grid: a message that asks whether these were their words. */
export function AskFriend({ round }: { round: ReverseRound }): VNode | null {
  const [isOpen, setOpen] = useState(false)
  const grid = friendsGridOf(round)
  const guessed = fillingOf(round).flatMap((word) =>
    word && word !== round.puzzle.answer ? word.toUpperCase() : [],
  )
  if (!grid || reverseStatus(round) !== 'won') return null
  const words = text.link.grid
  const { name, puzzle } = grid
  const ask = name ? words.ask(name) : words.askUnnamed
  const message = name ? words.message(name, puzzle, guessed) : words.messageUnnamed(puzzle, guessed)
  return (
    <>
      <button type="button" class="button plain" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {ask}
      </button>
      {isOpen && (
        <Dialog title={ask} onClose={() => setOpen(false)}>
          <p dir="auto">{message}</p>
          <p class="quiet small">{words.noAnswer}</p>
          <ShareButtons text={message} />
        </Dialog>
      )}
    </>
  )
}
