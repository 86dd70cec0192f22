import {
  type BackupFault,
  type Failure,
  type FiguresFault,
  MAX_FIGURE,
  MAX_NESTING,
  type StorageFault,
} from '../../history/history.ts'
import { figure } from '../../ui/wording.ts'

const FAILURES: Record<Failure, string> = {
  full: "this device's storage is full",
  blocked: 'this browser blocks storage',
  hung: 'storage is not answering',
  closed: 'the browser closed its storage',
  other: 'something unexpected went wrong',
}

export function storageFaultText(fault: StorageFault): string {
  switch (fault.kind) {
    case 'not-saved':
      return `${fault.rounds > 1 ? `${fault.rounds} rounds not` : 'Not'} saved yet: ${FAILURES[fault.cause]}.`
    case 'not-read':
      return `History not loaded: ${FAILURES[fault.cause]}.`
    case 'unread-record':
      return fault.cause === 'newer'
        ? 'A round saved by a newer version is kept, but not shown.'
        : "A saved round can't be read. It is kept, but not shown."
  }
}

const REMEDIES: Record<Failure, string> = {
  full: 'Free some space on this device, and saving will resume by itself.',
  blocked: 'Allow this site to store data, or leave private browsing, and saving will resume by itself.',
  hung: 'Fivefold keeps trying. Restarting the browser usually helps.',
  other: 'Fivefold keeps trying. Reloading the page may help.',
  closed: 'Fivefold keeps trying. Restarting the browser usually helps.',
}

export function remedyText(fault: StorageFault): string {
  if (fault.kind !== 'unread-record') {
    return `You can play on. Your saved rounds stay, and if you play one again, the better result is kept. ${REMEDIES[fault.cause]} To be safe, export a backup before you close this page.`
  }
  const update = fault.cause === 'newer' ? ' It will be back once Fivefold has updated here.' : ''
  return `It is left as it is, and goes into your backups.${update} If you play that puzzle now, your round is saved beside it.`
}

export function unchangedText(cause: Failure): string {
  return `Nothing was changed: ${FAILURES[cause]}.`
}

export function stoppedText(cause: Failure | 'erased'): string {
  return cause === 'erased'
    ? 'The import stopped: the history was erased in another tab.'
    : `Only part of it was imported: ${FAILURES[cause]}. Importing it again adds the rest.`
}

export function openingFaultText(fault: BackupFault | FiguresFault): string {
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
      return 'That is a link to a puzzle, not a backup. Open it from the puzzle button, with "Open a link".'
    case 'cut-file':
      return 'That backup is cut short: its end is missing. Export or send it again.'
    case 'damaged-file':
      return 'That backup is damaged: it was changed after it was exported. Export or send it again.'
    case 'cut-code':
      return `That code is cut short: it has ${fault.expected ? `${figure(fault.found)} of its ${figure(fault.expected)} characters` : 'only its start'}. Copy all of it, or use a backup file.`
    case 'damaged-code':
      return 'That code is damaged: part of it is missing or changed. Copy it again, or use a backup file.'
    case 'newer':
      return 'That backup is from a newer version of Fivefold. Update this one, then try again.'
    case 'too-deep':
      return `That has brackets nested more than ${MAX_NESTING} deep, the limit for a backup or stats.`
    case 'too-many-values':
      return `That holds more than ${figure(fault.limit)} values, the limit for a backup or stats.`
    case 'no-stats':
      return 'No stats were found in that. Paste text like {"currentStreak": …}, or type the figures from the stats screen.'
    case 'encoded':
      return "That is a code that Fivefold can't read. If it is another game's stats, type the figures from its stats screen instead. A Fivefold code starts with fivefold-1-."
    case 'cut-stats':
      return 'Those stats are cut short or damaged. Copy all of them, from { to }.'
    case 'not-a-count':
      return `The figure for ${fault.figure}, "${fault.value}", is not a whole number from 0 to ${figure(MAX_FIGURE)}.`
    case 'over-100-percent':
      return "Win % can't be over 100."
    case 'wins-unknown':
      return 'Give the win %, or the wins for each number of guesses.'
    case 'more-than':
      return `The ${fault.figure} (${figure(fault.value)}) can't be more than the ${fault.limit} (${figure(fault.limitValue)}).`
  }
}
