import { MAX_CHAT_FILE_BYTES, MAX_CHAT_PASTE_BYTES, type Reason } from '../../core/chat/league-results.ts'
import { isWin, type Score } from '../../core/league/entry.ts'
import type { LeagueGame } from '../../core/league/games.ts'
import { scoreText } from '../../core/league/table-text.ts'
import { counted, numberWord } from '../../ui/wording.ts'
import type { ReadingFault } from './use-reading.ts'

export function readingFaultText(fault: ReadingFault): string {
  switch (fault.kind) {
    case 'paste-too-large':
      return `That is over the limit of ${MAX_CHAT_PASTE_BYTES / 1e6} MB for a paste. Export the chat, and choose its file.`
    case 'file-too-large':
      return `That holds over ${MAX_CHAT_FILE_BYTES / 1e6} MB of text, which is the limit. Add the chat in parts.`
    case 'picture':
      return 'That is a picture, and Fivefold reads only text. Copy the messages, or export the chat.'
    case 'web-page':
      return 'That is a web page. Export the chat again as JSON or as text.'
    case 'damaged-zip':
      return 'That zip is cut short, damaged or locked. Export the chat again.'
    case 'no-chat-in-zip':
      return 'That zip has no chat in it: no .txt or .json file.'
    case 'several-files':
      return 'That zip holds several texts. Unpack it, and choose the chat.'
    case 'damaged-export':
      return 'That Telegram export is cut short or damaged. Export the chat again.'
    case 'several-chats':
      return `That export holds ${counted(fault.chats, 'chat')}. In Telegram, open the one you want and export just that.`
    case 'not-read':
      return 'That could not be read. Try it again.'
  }
}

export function reasonText(reason: Reason): string {
  switch (reason.kind) {
    case 'quoted':
      return 'Quoted from somebody else'
    case 'archive':
      return 'From the Archive, not played on the day'
    case 'helped':
      return 'Played with help'
    case 'not-daily':
      return 'Practice or Custom, not a Daily'
    case 'no-number':
      return 'No puzzle number, so no day to count for'
    case 'no-score':
      return 'No score, and no finished grid'
    case 'no-grid':
      return 'Squares that make no grid'
    case 'unfit-grid':
      return 'A grid that does not fit its score, which is kept'
    case 'other-game':
      return `${reason.name}, which has no table here`
    case 'several-boards':
      return `Another game, of ${numberWord(reason.boards)} boards`
  }
}

/** As a screen reader should say it. */
export function spokenScore(game: LeagueGame, score: Score): string {
  if (!('guesses' in score)) return scoreText(game, score)
  return isWin(game, score) ? `solved in ${score.guesses}` : 'not solved'
}
