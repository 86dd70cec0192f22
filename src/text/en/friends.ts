import type { Score } from '../../core/league/entry.ts'
import type { LeagueGame } from '../../core/league/games.ts'
import { adding } from './friends-adding.ts'
import { editing } from './friends-editing.ts'
import { puzzle, score, spokenScore, tableName } from './friends-games.ts'
import { champions, options, profile, recap, sharing, table, todayLine } from './friends-table.ts'
import { counted, number } from './grammar.ts'

export const friends = {
  adding,
  editing,
  tableName,
  puzzle,
  score,
  table,
  recap,
  todayLine,
  champions,
  profile,
  sharing,
  options,

  title: 'Friends',
  /** The name of a new group that was given none, when there are others. */
  numberedGroup: (place: number) => `Friends ${place}`,
  lead: 'Paste the group chat, Wordle results and all, and get its league table.',
  /** The player's own Dailies, until a name is marked as theirs. */
  you: 'You',
  noName: 'No name',
  addChat: 'Add a chat',
  group: 'Group',
  games: 'Games',
  undo: 'Undo',
  undone: 'Undone.',
  notRead: "Your groups can't be read just now. None is lost, and Fivefold keeps trying.",
  unread: (groups: number) =>
    `${counted(groups, 'group')} can't be read by this version: kept, but not shown.`,
  noSuchTable: {
    title: 'Nothing here',
    detail: (name: string) => `Friends has no table called “${name}”.`,
  },
  lastAdd: (results: number, date: string) => `Last added: ${counted(results, 'result')}, on ${date}.`,
  undid: (results: number) => `Took back ${counted(results, 'result')}.`,

  intro: {
    title: 'Nobody has to switch',
    lead: 'Friends keep playing what they play, and posting where they post. There is no account.',
    ways: [
      {
        app: 'WhatsApp on Android',
        how: 'Export chat, without media, and share it to the installed Fivefold. Or save it, and choose that file here.',
      },
      {
        app: 'WhatsApp on an iPhone',
        how: 'Export Chat, without media, then Save to Files. Choose that file here.',
      },
      { app: 'Telegram', how: 'On a computer, export the chat as JSON.' },
      { app: 'Discord, Slack and others', how: 'Select the messages, copy and paste.' },
      { app: 'A score sheet', how: 'Copy its cells and paste them, or choose its CSV file.' },
    ],
    privacy: 'Only names, scores and grids are kept, on this device. The messages are not.',
    more: 'More about Friends',
  },

  day: {
    today: 'Today',
    yesterday: 'Yesterday',
    earlier: 'Earlier puzzle',
    later: 'Later puzzle',
    tapAGrid: 'Tap a grid to guess their guesses',
    /** Spoken after the player's name. */
    spoken: (game: LeagueGame, result: Score, isBest: boolean, isPlayable: boolean) =>
      `, ${spokenScore(game, result)}${isBest ? ', best of the day' : ''}${isPlayable ? '. Play this grid' : ''}`,
  },

  clash: {
    title: 'Which one counts?',
    more: (count: number) => `${number(count)} more to settle`,
    question: (name: string, game: LeagueGame, puzzleNumber: number, results: number) =>
      `${name} has ${number(results)} results for ${puzzle(game, puzzleNumber)}.`,
    countsNow: 'counts for now',
    count: 'Count',
    countLabel: (game: LeagueGame, result: Score) => `Count ${score(game, result)}`,
    counted: (name: string, game: LeagueGame, result: Score) => `${score(game, result)} counts for ${name}.`,
    give: 'Give away',
    giveLabel: (game: LeagueGame, result: Score) => `Give away ${score(game, result)}`,
    giveToNew: 'Give it to them',
    given: (name: string, game: LeagueGame, result: Score) => `Gave ${score(game, result)} to ${name}.`,
  },

  who: {
    title: 'Who is who',
    whichIsYou: 'Which one is you?',
    why: 'Your Fivefold Dailies will count under that name.',
    nameFor: (sender: string) => `Name for ${sender}`,
    skip: 'Skip',
    done: 'Done',
  },

  theirGrid: {
    title: 'Guess their guesses',
    typeAnswer: (game: LeagueGame, puzzleNumber: number) =>
      `${puzzle(game, puzzleNumber)}. Fivefold does not know its answer, so type it here.`,
    answer: 'Answer',
    play: 'Play',
    wrongAnswer: (answer: string) => `No words earn this grid against ${answer}. Is that the answer?`,
    noPuzzle: 'No words earn this grid against that day’s answer, so it makes no puzzle.',
    failed: 'The puzzle could not be made. Try again.',
  },
}
