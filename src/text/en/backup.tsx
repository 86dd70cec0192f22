import type { StorageFailure, StorageFault } from '../../history/history.ts'
import { and, counted } from './grammar.ts'

/** Ends a sentence, after a colon. */
export const CAUSES: Record<StorageFailure, string> = {
  full: "this device's storage is full",
  blocked: 'this browser blocks storage',
  hung: 'storage is not answering',
  closed: 'the browser closed its storage',
  other: 'something unexpected went wrong',
}

const REMEDIES: Record<StorageFailure, string> = {
  full: 'Free some space on this device, and saving will resume by itself.',
  blocked: 'Allow this site to store data, or leave private browsing, and saving will resume by itself.',
  hung: 'Fivefold keeps trying. Restarting the browser usually helps.',
  closed: 'Fivefold keeps trying. Restarting the browser usually helps.',
  other: 'Fivefold keeps trying. Reloading the page may help.',
}

/** What a backup holds. */
interface Counts {
  readonly rounds: number
  readonly keptGames: number
  readonly groups: number
}

const listOf = ({ rounds, keptGames, groups }: Counts): string[] => [
  counted(rounds, 'round'),
  ...(keptGames > 0 ? [counted(keptGames, 'kept game')] : []),
  ...(groups > 0 ? [counted(groups, 'group')] : []),
]

export const backup = {
  title: 'Your history',
  onlyHere:
    'It lives only on this device. A backup holds every round, kept game and group, and your settings. Importing one removes no round.',
  export: 'Export backup',
  /** A fold: moving by a code, another game's stats, and asking the browser to keep the history. */
  more: 'More options',
  shareBackup: 'Share a backup',
  save: 'Save a backup',
  share: 'Share the file',
  nothingChanged: (cause: StorageFailure) => `Nothing was changed: ${CAUSES[cause]}.`,

  exported: {
    downloaded: (file: string, counts: Counts) =>
      `Look for ${file} in your downloads. It holds ${and(listOf(counts))}.`,
    shared: (counts: Counts) => `Exported ${and([...listOf(counts), 'your settings'])}.`,
    partial: (counts: Counts) =>
      `Your history can't be read just now, so this holds only ${and(listOf(counts))} from this visit.`,
    notRead: "Your history can't be read just now, so no backup was made.",
    tooLarge: (megabytes: number) =>
      `Your history is over the limit of ${megabytes} MB for a backup, so none was made. Delete a large group first.`,
  },

  /** Labels of a date. A page is never told whether a download was saved. */
  last: {
    none: 'Last backup',
    download: 'Last download started',
    share: 'Last backup shared',
    copy: 'Last code copied',
    never: 'Never',
    unknown: 'Date unknown',
  },

  persistence: {
    granted: 'This browser will not clear your history unless you tell it to.',
    notGranted: 'The browser may clear your history when it needs room. Installing the app helps.',
    refused:
      'The browser said no, so it may clear your history when it needs room. Installing the app helps.',
    ask: 'Ask it to keep my history',
  },

  move: {
    action: 'Move to another device',
    title: 'Move your history',
    copyStep: 'Copy the code, or save the file.',
    sendStep: 'Send it to yourself. From Safari to the installed app, copying is enough.',
    importStep: () => (
      <>
        There, in Settings, choose <b>Import backup</b>, or <b>Paste a code</b> under <b>More options</b>.
      </>
    ),
    packing: 'Packing your history…',
    unsupported: 'This browser is too old to make a code. Use the file.',
    saveFile: 'Save the file',
    code: 'Your code',
    tooLongForChat: (length: number) =>
      `At ${counted(length, 'character')}, this code is too long for a chat message. Send the file instead.`,
    copy: 'Copy code',
    copyByHand: 'This browser did not allow copying. Select the code and copy it yourself.',
    useFile: 'This browser did not allow copying. Use the file.',
    copied: (counts: Counts) => `Copied ${and([...listOf(counts), 'your settings'])}.`,
    copiedPart: (counts: Counts) => `Copied ${and(listOf(counts))}, from this visit only.`,
  },

  erase: {
    action: 'Erase everything',
    title: 'Erase everything?',
    warning:
      'Every round, streak, group and setting on this device will be gone. Only a backup can bring them back.',
    saveFirst: 'Save a backup first',
    confirm: 'Yes, erase',
    done: 'Everything was erased.',
  },

  /** The slim line under the header. */
  notice: {
    name: 'History',
    dismiss: 'Dismiss',
    details: 'Details',
    playedBefore: 'Played before?',
    paste: 'Paste my history',
    fault(fault: StorageFault): string {
      if (fault.kind === 'not-saved')
        return `${fault.rounds > 1 ? `${fault.rounds} rounds not` : 'Not'} saved yet: ${CAUSES[fault.cause]}.`
      if (fault.kind === 'not-read') return `History not loaded: ${CAUSES[fault.cause]}.`
      return fault.cause === 'newer'
        ? 'A round saved by a newer version is kept, but not shown.'
        : "A saved round can't be read. It is kept, but not shown."
    },
    remedy(fault: StorageFault): string {
      if (fault.kind !== 'unread-record')
        return `You can play on. Your saved rounds stay, and if you play one again, the better result is kept. ${REMEDIES[fault.cause]} To be safe, export a backup before you close this page.`
      const update = fault.cause === 'newer' ? ' It will be back once Fivefold has updated here.' : ''
      return `It is left as it is, and goes into your backups.${update} If you play that puzzle now, your round is saved beside it.`
    },
  },

  /** One line at the end of a round. */
  offer: {
    streakWorthKeeping: (streak: number) => `A streak of ${streak} is worth keeping.`,
    streakElsewhere: 'Have a streak elsewhere?',
    bringStats: 'Bring stats',
  },
}
