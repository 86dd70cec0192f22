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
  const message = words.message(grid.name, grid.puzzle, guessed)
  return (
    <>
      <button type="button" class="button plain" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {words.ask(grid.name)}
      </button>
      {isOpen && (
        <Dialog title={words.ask(grid.name)} onClose={() => setOpen(false)}>
          <p dir="auto">{message}</p>
          <p class="quiet small">{words.noAnswer}</p>
          <ShareButtons text={message} />
        </Dialog>
      )}
    </>
  )
}
