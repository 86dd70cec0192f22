import { OTHER_GAMES } from './games/all.ts'
import type { Heading } from './heading.ts'
import { senderName } from './names.ts'

// Discord's own Wordle app posts the day before's scores each morning, as lines such as "👑 3/6: @Ada @Ben Ng".

export const SUMMARY_OPENING = /here are yesterday['’]s results:/i

export const SUMMARY_LINE = /^(?:👑 |:crown: )?[1-6X]\/6: <?@/u

const SCORE_AND_NAMES = /([1-6X])\/6: ?(.{0,2000}?)(?=(?:👑 )?[1-6X]\/6:|$)/gu
/** A mention that was not turned into a name is only an account's number. */
const MENTION = /<@!?\d+>|@((?:(?! <?@).)+)/gu

/** The results in a line of a summary. They have no number: the message's date gives it. */
export function summaryResultsIn(line: string): { sender: string | undefined; heading: Heading }[] {
  const { name, guesses } = OTHER_GAMES.wordle
  return [...line.matchAll(SCORE_AND_NAMES)].flatMap(([, used, names = '']) =>
    [...names.matchAll(MENTION)].map(([, sender = '']) => ({
      sender: senderName(sender),
      heading: {
        game: 'wordle',
        name,
        number: undefined,
        score: { guesses: Number(used) || guesses + 1 },
        rule: 'free',
        mark: undefined,
        boards: 1,
        hasClues: true,
      },
    })),
  )
}
