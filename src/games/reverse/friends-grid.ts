import type { Day } from '../../core/days.ts'
import type { ReverseRound } from '../../core/reverse-round.ts'
import { today } from '../../platform/clock.ts'
import { keep, kept } from '../../platform/kept.ts'
import type { RoundName } from '../../play/PlayScreen.tsx'
import { customHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'

/** Whose grid a Custom puzzle was made from. It is kept beside the round, so that its link names nobody. */
export interface FriendsGrid {
  /** Empty for a friend who is known only by their phone number. */
  readonly name: string
  readonly day: Day
  /** "Wordle 1,690" */
  readonly puzzle: string
}

/** A longer name would not fit the header or a button, so its first word stands for it. */
const LONGEST_NAME = 18

export function noteFriendsGrid(href: string, { name, day, puzzle }: FriendsGrid): void {
  const short = name.length > LONGEST_NAME ? name.split(' ')[0] : name
  keep(`whose/${href}`, [day, puzzle, short].join('\n'))
}

export function friendsGridOf({ origin }: ReverseRound): FriendsGrid | undefined {
  if (origin.mode !== 'custom') return undefined
  const [day, puzzle, name = ''] = kept(`whose/${customHref('reverse', origin.code)}`).split('\n')
  return puzzle ? { name, puzzle, day: Number(day) } : undefined
}

export function friendsRoundName(round: ReverseRound): RoundName | undefined {
  const grid = friendsGridOf(round)
  return (
    grid && {
      title: grid.name ? text.link.grid.title(grid.name, grid.day, today() - grid.day < 7) : grid.puzzle,
      detail: text.app.header.rule(round.rule),
    }
  )
}
