import type { Reason } from '../../core/chat/league-results.ts'
import type { Score } from '../../core/league/entry.ts'
import type { LeagueGame } from '../../core/league/games.ts'
import { puzzle, score } from './friends-games.ts'
import { counted, number, numberWord } from './grammar.ts'

function reason(why: Reason): string {
  switch (why.kind) {
    case 'quoted':
      return 'Quoted from somebody else'
    case 'talk':
      return 'A score in a remark, with no grid'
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
      return `${why.name}, which has no table here`
    case 'several-boards':
      return `Another game, of ${numberWord(why.boards)} boards`
    case 'unread-cell':
      return `“${why.cell}” in row ${why.row}, which could not be read`
  }
}

/** The form that takes a chat, its preview, and what is said afterwards. */
export const adding = {
  chat: 'Chat',
  chatHint: 'Paste the messages here, talk and all.',
  longChat: (characters: number) => `A long chat is pasted: ${number(characters)} characters.`,
  chatFile: 'Chat file',
  fileHint: 'An export or a sheet: text, zip, JSON or CSV',
  reading: 'Reading…',
  readSoFar: 'Read so far',
  cancelReading: 'Cancel reading',
  addResults: 'Add results',
  makePuzzle: 'Make a Reverse puzzle of it',

  foundNone: 'No result to add was found.',
  foundNoneYet: 'These results need an answer first.',
  found: (results: number) => `Found ${counted(results, 'result')}.`,
  foundFrom: (results: number, players: number) =>
    `Found ${counted(results, 'result')} from ${counted(players, 'player')}.`,
  alreadyHere: (results: number) => `${number(results)} already here.`,
  loneResult: (game: LeagueGame, puzzleNumber: number, result: Score) =>
    `No. ${puzzleNumber}: ${score(game, result)}`,
  results: (count: number) => counted(count, 'result'),
  andMore: (count: number) => `and ${number(count)} more`,
  passedOver: 'Passed over',
  passedOverBefore: 'Games passed over before',
  reason,
  doubtful: (name: string) => `Count “${name}” after all`,
  doubtfulDetail: (results: number, game: string) =>
    `${counted(results, 'result')} passed over, as this may be another game than ${game}.`,
  fromRemoved: (name: string, results: number) =>
    `${name} was removed from this group, so ${results === 1 ? 'their result is' : `their ${number(results)} results are`} not shown.`,
  stayRemoved: (results: number) =>
    results === 1
      ? '1 was removed before, and stays so.'
      : `${number(results)} were removed before, and stay so.`,

  whose: (game: LeagueGame, puzzleNumber: number, result: Score) =>
    `Whose is ${puzzle(game, puzzleNumber)}, ${score(game, result)}?`,
  whoseAll: (results: number) => `Whose are these ${counted(results, 'result')} with no name?`,
  name: 'Name',
  newName: 'Or a new name',
  whichGame: 'Which game is this sheet of?',
  whichDate: (written: string) => `Which date is ${written}?`,
  whenCopied: 'When were these messages copied?',
  otherDay: 'Or on another day',

  addTo: 'Add to',
  aNewGroup: 'A new group',
  strangers: (group: string) => `Nobody in this chat is in ${group}, so it may be a new group.`,

  sayWhose: 'Say whose it is first.',
  answerFirst: 'Answer the question about dates first.',
  nothingToAdd: 'There is no result here to add.',
  pasteFirst: 'Paste a chat, or choose its file, first.',

  saving: 'Saving…',
  notSafe: 'These results are not safe yet. Fivefold keeps trying to save them.',
  added: (results: number) => `Added ${counted(results, 'result')}.`,
  nothingNew: 'Nothing was new.',
  wereHere: (results: number) => `${number(results)} ${results === 1 ? 'was' : 'were'} here already.`,
  leftOutNameless: (results: number) => `Left out ${number(results)} with no name.`,
  leftOutUndated: 'Left out those whose date was not known.',

  refusals: {
    pasteTooLarge: (megabytes: number) =>
      `That is over the limit of ${megabytes} MB for a paste. Export the chat, and choose its file.`,
    fileTooLarge: (megabytes: number) =>
      `That holds over ${megabytes} MB of text, which is the limit. Add the chat in parts.`,
    severalChats: (chats: number) =>
      `That export holds ${counted(chats, 'chat')}. In Telegram, open the one you want and export just that.`,
    unreadExport: (format: string) =>
      `That is an export in ${format}, of a kind that Fivefold does not read. Copy the messages and paste them, or export the chat as text.`,
    noYear: (cell: string) =>
      `The date “${cell}” has no year. Show the year in the sheet’s dates, and try again.`,
    picture: 'That is a picture, and only text is read here. Copy the messages, or export the chat.',
    'web-page': 'That is a web page. Export the chat again as JSON or as text.',
    workbook:
      'That is a spreadsheet’s own file, such as .xlsx. Open it, choose Save As or Download, and pick CSV UTF-8. Or copy its cells, and paste them here.',
    'damaged-zip': 'That zip is cut short, damaged or locked. Export the chat again.',
    'no-chat-in-zip': 'That zip has no chat in it: no .txt, .json or .csv file.',
    'several-files': 'That zip holds several texts. Unpack it, and choose the chat.',
    'slack-zip':
      'That is Slack’s export of a whole workspace. Unpack it, and choose a day’s file in the channel’s folder. Or copy the messages, and paste them here.',
    'damaged-export': 'That export is cut short or damaged. Export the chat again.',
    'too-nested': 'That is JSON nested far deeper than any chat’s export, so it was not read.',
    'line-too-long': 'That has a line far longer than any message, so it is not a chat.',
    'too-many-lines': 'That has more lines than Fivefold can read at once. Add the chat in parts.',
    'not-utf8':
      'That file’s letters are not in UTF-8, so names would be garbled. Save it again as CSV UTF-8, or paste its text.',
    'sheet-without-names':
      'That sheet does not say whose its scores are. Include the row or column of names.',
    'not-read': 'That could not be read. Try it again.',
  },
}
