import type { Day } from '../../core/days.ts'
import type { Mode } from '../../core/origin.ts'
import type { BackupFault, Figures, StorageFailure } from '../../history/history.ts'
import { CAUSES } from './backup.tsx'
import { dates } from './dates.ts'
import { and, counted, number } from './grammar.ts'
import { names } from './names.ts'

/** What an import can bring besides new rounds: how the preview labels its count, and how a sentence names it. */
const KINDS = {
  updatedRounds: ['Further on in the backup', (count: number) => counted(count, 'updated round')],
  keptGames: ['Games kept for the coach', (count: number) => counted(count, 'kept game')],
  removedGames: [
    'Kept games that were removed since',
    (count: number) => `the removal of ${counted(count, 'kept game')}`,
  ],
  groups: ['Groups of friends', (count: number) => counted(count, 'group')],
  changedGroups: [
    'Groups with more results or later changes',
    (count: number) => `changes to ${counted(count, 'group')}`,
  ],
  removedGroups: [
    'Groups that were removed since',
    (count: number) => `the removal of ${counted(count, 'group')}`,
  ],
  unread: [
    'Not readable here, but kept',
    (count: number) => `${counted(count, 'record')} that this version can't read`,
  ],
} satisfies Record<string, [string, (count: number) => string]>

export type ImportedKind = keyof typeof KINDS

type Counts = readonly (readonly [ImportedKind, number])[]

const phrases = (counts: Counts): string[] => counts.map(([kind, count]) => KINDS[kind][1](count))

export const importing = {
  fromFile: 'Import backup',
  fromCode: 'Paste a code',
  fromOtherGame: "Another game's stats",
  readingFile: 'Reading the file…',
  fileNotRead: 'The browser could not read that file.',
  /** Follows the sentence that says why. */
  nothingChanged: 'Nothing was changed.',

  paste: {
    title: 'Paste your history',
    whereFrom: () => (
      <>
        Where your history is, open Fivefold's Settings, choose <b>More options</b>, then{' '}
        <b>Move to another device</b>, and copy the code.
      </>
    ),
    code: 'Code',
    placeholder: 'fivefold-1-…',
    clipboardShut: 'This browser keeps its clipboard shut. Paste into the field.',
    continue: 'Continue',
    fromClipboard: 'Paste from the clipboard',
  },

  preview: {
    title: 'Add this history?',
    exportedOn: (day: Day) => `Exported on ${dates.long(day)}.`,
    promise: 'No round on this device is removed or made worse.',
    comparing: 'Comparing it with this device…',
    addsRounds: (count: number) => `It adds ${counted(count, 'round')}.`,
    adds: (counts: Counts) => `It adds ${and(phrases(counts))}.`,
    changesStats: 'It changes your stats from another game.',
    nothingNew: 'It has nothing new for this device.',
    /** Labels of a count. `variant` is a name, such as "Hard Reverse". */
    roundsOf: (variant: string, mode: Mode) => `${variant}, ${names.mode[mode]}`,
    others: (kind: ImportedKind) => KINDS[kind][0],
    bringsStats: ({ played, streak }: Figures) =>
      `It brings stats from another game: ${counted(played, 'game')}, streak ${streak}.`,
    alreadyHere: (rounds: number) => `Already here: ${counted(rounds, 'round')}.`,
    leftOut(records: number, isStatsDamaged: boolean): string {
      const parts = [
        records > 0 && counted(records, 'record'),
        isStatsDamaged && 'its stats from another game',
      ]
      return `Left out, as damaged: ${and(parts.filter((part) => part !== false))}.`
    },
    mayCountTwice: "If the stats typed in here were Fivefold's own totals, these rounds would count twice.",
    whichStats: 'Both have stats from another game. Which should stay?',
    /** "The ones" are stats from another game. */
    choices: { here: 'Keep the ones here', backup: "Take the backup's", none: 'Remove the ones here' },
    outcome: ({ streak, bestStreak, played }: Figures) =>
      `Your streak will be ${number(streak)}, best ${number(bestStreak)}, with ${number(played)} played.`,
    useSettings: 'Use its settings',
    settingsDiffer: 'They differ from the ones here.',
    confirm: 'Import',
    adding: 'Adding it…',
  },

  imported(newRounds: number, others: Counts, tookStats: boolean, tookSettings: boolean): string {
    const parts = [
      newRounds > 0 && counted(newRounds, 'new round'),
      ...phrases(others),
      tookStats && 'stats from another game',
      tookSettings && 'settings',
    ].filter((part) => part !== false)
    return parts.length > 0 ? `Imported ${and(parts)}.` : 'Imported: everything was here already.'
  },
  statsRemoved: 'The stats typed in here were removed.',
  stopped: (cause: StorageFailure | 'erased') =>
    cause === 'erased'
      ? 'The import stopped: the history was erased in another tab.'
      : `Only part of it was imported: ${CAUSES[cause]}. Importing it again adds the rest.`,

  fault(fault: BackupFault): string {
    switch (fault.kind) {
      case 'empty':
        return 'That is empty.'
      case 'too-large':
        return `That is over ${fault.limit} MB, the limit for a backup, packed or unpacked.`
      case 'foreign':
        return 'That is not a Fivefold backup. A backup file is named fivefold-backup-…, and a code starts with fivefold-1-.'
      case 'zip':
        return 'That is a zip archive, not a Fivefold backup. Unpack it, and pick the backup inside.'
      case 'rich-text':
        return 'That backup was saved as rich text (RTF). Save it again as plain text.'
      case 'puzzle-link':
        return 'That is a link to a puzzle, not a backup. Open it with Paste, on Today.'
      case 'cut-file':
        return 'That backup is cut short: its end is missing. Export or send it again.'
      case 'damaged-file':
        return 'That backup is damaged: it was changed after it was exported. Export or send it again.'
      case 'cut-code':
        return `That code is cut short: it has ${fault.expected ? `${number(fault.found)} of its ${number(fault.expected)} characters` : 'only its start'}. Copy all of it, or use a backup file.`
      case 'damaged-code':
        return 'That code is damaged: part of it is missing or changed. Copy it again, or use a backup file.'
      case 'newer':
        return 'That backup is from a newer version of Fivefold. Update this one, then try again.'
      case 'too-deep':
        return `That has brackets nested more than ${fault.limit} deep, the limit for a backup or stats.`
      case 'too-many-values':
        return `That holds more than ${number(fault.limit)} values, the limit for a backup or stats.`
    }
  },
}
