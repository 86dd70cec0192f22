import { dayAt, isoDate } from '../../core/days.ts'
import { isStanding } from '../../core/league/group.ts'
import { OWN_BACKUP } from '../../history/history.ts'
import { download } from '../../platform/download.ts'
import { settings } from '../../platform/settings.ts'
import { copyText, type Handover } from '../../platform/share.ts'
import { history } from '../../play/history.ts'
import { text } from '../../text/text.ts'
import { noteBackup } from './notes.ts'

export interface Exported {
  readonly text: string
  readonly rounds: number
  readonly keptGames: number
  readonly groups: number
  /** False if the database could not be read, so that the backup holds only this visit's rounds. */
  readonly isWhole: boolean
  readonly isTooLarge: boolean
  /** The name of the file that the browser was asked to save. */
  readonly download?: string
}

async function prepareFile(): Promise<Exported> {
  const { text, failed, isTooLarge, ...contents } = await history.exportBackup(settings.value)
  const keptGames = contents.elsewhere.filter(({ code }) => code).length
  const groups = contents.groups.filter(isStanding).length
  return {
    text,
    rounds: contents.rounds.length,
    keptGames,
    groups,
    isWhole: !failed && !isTooLarge,
    isTooLarge,
  }
}

export async function prepareCode(): Promise<Exported> {
  const file = await prepareFile()
  return { ...file, text: await history.backupCode(file.text) }
}

/** A partial backup says so in its name, since it may lie beside whole ones for years. */
function fileName({ isWhole }: Exported, extension: string): string {
  return `fivefold-${isWhole ? 'backup' : 'partial'}-${isoDate(dayAt(Date.now()))}.${extension}`
}

const isUseless = ({ isWhole, isTooLarge, rounds, keptGames, groups }: Exported): boolean =>
  isTooLarge || (!isWhole && rounds + keptGames + groups === 0)

function downloadFile(prepared: Exported): Exported {
  if (isUseless(prepared)) return prepared
  const name = fileName(prepared, 'json')
  download(prepared.text, name, 'application/json')
  if (prepared.isWhole) noteBackup('download')
  return { ...prepared, download: name }
}

export async function downloadBackup(): Promise<Exported> {
  return downloadFile(await prepareFile())
}

// Chromium's share sheet refuses .json, and takes the same text as .txt.
const sharedFile = (text: string, name: string): File => new File([text], name, { type: 'text/plain' })

export function canShareBackup(): boolean {
  return navigator.canShare?.({ files: [sharedFile('', 'backup.txt')] }) ?? false
}

/** Through the share sheet, else as a download. Undefined if the player closed the sheet. */
export async function shareBackup(): Promise<Exported | undefined> {
  const prepared = await prepareFile()
  if (isUseless(prepared)) return prepared
  try {
    await navigator.share({ files: [sharedFile(prepared.text, fileName(prepared, 'txt'))] })
  } catch (error) {
    return error instanceof Error && error.name === 'AbortError' ? undefined : downloadFile(prepared)
  }
  if (prepared.isWhole) noteBackup('share')
  return prepared
}

/** Copies the whole history, or fails. Call it straight from a tap. */
export async function copyHistoryCode(): Promise<Handover> {
  const code = prepareCode().then(({ text, isWhole }) =>
    isWhole ? text : Promise.reject(new Error('Not read.')),
  )
  try {
    // Safari allows copying only during the tap itself, but waits for an item that is still a promise.
    const item = new ClipboardItem({
      'text/plain': code.then((text) => new Blob([text], { type: 'text/plain' })),
    })
    await navigator.clipboard.write([item])
    return 'copied'
  } catch {
    return code.then(copyText, () => 'failed')
  }
}

export function exportedText(exported: Exported): string {
  const says = text.backup.exported
  if (exported.isTooLarge) return says.tooLarge(OWN_BACKUP.megabytes)
  if (!exported.isWhole) return isUseless(exported) ? says.notRead : says.partial(exported)
  return exported.download ? says.downloaded(exported.download, exported) : says.shared(exported)
}
