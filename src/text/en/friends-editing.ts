import type { Table } from '../../core/league/games.ts'
import { tableName } from './friends-games.ts'
import { counted } from './grammar.ts'

/** The dialogs of a group and of a player. */
export const editing = {
  editGroup: 'Edit group',
  groupName: 'Group name',
  players: 'Players',
  edit: 'Edit',
  editLabel: (name: string) => `Edit ${name}`,
  putBack: 'Put back',
  putBackLabel: (name: string) => `Put back ${name}`,
  undoneAdds: 'Taken back',
  add: (results: number, date: string) => `${counted(results, 'result')}, added on ${date}`,
  joinLabel: 'Join another group to this one',
  chooseGroup: 'Choose a group',
  join: 'Join',
  joined: (name: string, results: number) =>
    `Joined ${name} to this group, with ${counted(results, 'new result')}.`,
  exportCsv: 'Export as CSV',
  exported: (fileName: string) => `Look for ${fileName} in your downloads.`,
  newGroup: 'New group',
  removeGroup: 'Remove group',
  removed: (name: string) => `Removed ${name}.`,

  removedGroups: 'Removed groups',
  delete: 'Delete',
  deleteLabel: (name: string) => `Delete ${name}`,
  deleteTitle: 'Delete for good?',
  deleteWarning: (name: string, results: number) =>
    `${name}, with its ${counted(results, 'result')}, will be gone from this device. Not even a backup brings it back here.`,
  deleteConfirm: 'Yes, delete',

  name: 'Name',
  thisIsMe: 'This is me',
  thisIsMeDetail: 'Your Fivefold Dailies count under this name.',
  also: (name: string) => `Also ${name}`,
  separate: 'Separate',
  separateLabel: (name: string) => `Separate ${name}`,
  samePerson: 'Same person as',
  chooseName: 'Choose a name',
  merge: 'Merge',
  removePlayer: 'Remove player',

  results: 'Results',
  noResults: (table: Table) => `None in ${tableName(table)}.`,
  /** Of a player's second result for one puzzle. */
  spare: 'does not count',
  playLabel: (date: string) => `Play the grid of ${date}`,
  remove: 'Remove',
  removeResultLabel: (date: string, score: string) => `Remove ${date}, ${score}`,
  putBackResultLabel: (date: string, score: string) => `Put back ${date}, ${score}`,
  countResultLabel: (date: string, score: string) => `Count ${date}, ${score}`,
  giveResultLabel: (date: string, score: string) => `Give away ${date}, ${score}`,
  showEarlier: 'Show earlier',
}
