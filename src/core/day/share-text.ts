import { boardsShareText } from '../boards-share-text.ts'
import { reverseShareText } from '../reverse-share-text.ts'
import { perGame, type Round } from '../round.ts'
import { type GridStyle, guessShareText } from '../share-text.ts'

/** Each round's own share text, so that Friends reads them all, with one link at the end. */
export function dayShareText(rounds: readonly Round[], style: GridStyle, link: string): string {
  const withoutLink = perGame({
    guess: (round) => guessShareText(round, style, ''),
    reverse: (round) => reverseShareText(round, style, ''),
    boards: (round) => boardsShareText(round, style, ''),
  })
  return [...rounds.map((round) => withoutLink(round).trimEnd()), link].join('\n\n')
}
