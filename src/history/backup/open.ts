import { type FiguresReading, figuresIn, readOtherGame } from '../other-games.ts'
import { openBackupCode, unpack } from './code.ts'
import { type BackupFault, backupIn, namesBackup, type OpenedBackup } from './file.ts'
import { findJson, isCutShort, textOf } from './find-json.ts'
import { limitsFor, START_LENGTH, sizeExcess } from './limits.ts'

// The one way in for whatever a player picks or pastes: a backup file, a code, or another game's stats.

export type Opening = OpenedBackup | BackupFault | FiguresReading

export async function openFile(file: Blob): Promise<Opening> {
  const tooLarge = sizeExcess(file.size, limitsFor(await textOf(file.slice(0, START_LENGTH))))
  if (tooLarge) return tooLarge
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer())
  if (first !== 0x1f || second !== 0x8b) return openText(await textOf(file))
  const packed = new Uint8Array(await file.arrayBuffer())
  const unpacked = await unpack(packed).catch((): BackupFault => ({ kind: 'cut-file' }))
  return unpacked.kind === 'unpacked' ? openText(await textOf(unpacked.file)) : unpacked
}

export async function openText(text: string): Promise<Opening> {
  const tooLarge = sizeExcess(text.length, limitsFor(text))
  if (tooLarge) return tooLarge
  if (text.trim() === '') return { kind: 'empty' }
  if (text.startsWith('PK\x03\x04')) return { kind: 'zip' }
  if (text.startsWith('{\\rtf') && namesBackup(text)) return { kind: 'rich-text' }

  const { json, excess } = findJson(text)
  const backup = backupIn(json)
  if (backup) return backup
  if (excess) return excess
  if (namesBackup(text) && /["“]format["”]/.test(text)) {
    return { kind: isCutShort(text) ? 'cut-file' : 'damaged-file' }
  }

  const code = await openBackupCode(text)
  if (code?.kind === 'unpacked') {
    const inCode = findJson(await textOf(code.file))
    return backupIn(inCode.json) ?? inCode.excess ?? { kind: 'damaged-code' }
  }
  if (code) return code

  const figures = json === undefined ? readOtherGame(text) : figuresIn(json)
  if (figures.kind !== 'no-stats') return figures
  return { kind: /#\/(guess|reverse)\//.test(text) ? 'puzzle-link' : 'foreign' }
}
