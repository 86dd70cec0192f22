import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { CHAT_LIMIT } from '../../history/history.ts'
import { copyText } from '../../platform/share.ts'
import { text } from '../../text/text.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { Alert } from '../../ui/Live.tsx'
import {
  canShareBackup,
  downloadBackup,
  type Exported,
  exportedText,
  prepareCode,
  shareBackup,
} from './export.ts'
import { Feedback, type Said } from './Feedback.tsx'
import { noteBackup } from './notes.ts'
import './backup.css'

/** The two ways to hand over a backup file, and how the last one went. */
export function useExport(): { said: Said | undefined; download(): void; share(): void } {
  const [said, say] = useState<Said>()
  const tell = (made: Exported | undefined): void =>
    say(made && { text: exportedText(made), isError: !made.isWhole })
  return { said, download: () => downloadBackup().then(tell), share: () => shareBackup().then(tell) }
}

/** Each place names its button its own way, so that a page never has two of one name. */
export function ExportButtons({ name, isPrimary }: { name: string; isPrimary?: boolean }): VNode {
  const { said, download, share } = useExport()
  return (
    <>
      <div class="actions">
        <button type="button" class={isPrimary ? 'button primary' : 'button'} onClick={download}>
          {name}
        </button>
        {canShareBackup() && (
          <button type="button" class="button" onClick={share}>
            {text.backup.share}
          </button>
        )}
      </div>
      <Feedback said={said} />
    </>
  )
}

/** Laying out a longer code in a field would stall a phone. */
export const LONGEST_SHOWN = 100_000

export function MoveDialog({ onClose }: { onClose: () => void }): VNode {
  const [code, setCode] = useState<Exported | 'unsupported'>()
  useEffect(() => void prepareCode().then(setCode, () => setCode('unsupported')), [])
  const says = text.backup.move
  return (
    <Dialog title={says.title} onClose={onClose}>
      <ol class="backup-steps">
        <li>{says.copyStep}</li>
        <li>{says.sendStep}</li>
        <li>{says.importStep()}</li>
      </ol>
      {code === undefined && <p class="quiet">{says.packing}</p>}
      {code === 'unsupported' && <Alert>{says.unsupported}</Alert>}
      {typeof code === 'object' &&
        (code.isTooLarge ? <Alert>{exportedText(code)}</Alert> : <Code code={code} />)}
      <ExportButtons
        name={says.saveFile}
        isPrimary={typeof code === 'object' && code.text.length > CHAT_LIMIT}
      />
    </Dialog>
  )
}

function Code({ code }: { code: Exported }): VNode {
  const says = text.backup.move
  const { isWhole } = code
  const [said, say] = useState<Said | undefined>(
    isWhole ? undefined : { text: exportedText(code), isError: true },
  )
  const isLong = code.text.length > CHAT_LIMIT
  const isShown = code.text.length <= LONGEST_SHOWN
  const copy = async (): Promise<void> => {
    if ((await copyText(code.text)) === 'failed')
      return say({ text: isShown ? says.copyByHand : says.useFile, isError: true })
    if (isWhole) noteBackup('copy')
    say({ text: isWhole ? says.copied(code) : says.copiedPart(code) })
  }
  return (
    <>
      {isShown && (
        <input
          class="input backup-code"
          aria-label={says.code}
          readOnly
          value={code.text}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
      {isLong && <p class="small">{says.tooLongForChat(code.text.length)}</p>}
      <button type="button" class={isLong ? 'button' : 'button primary'} onClick={copy}>
        {says.copy}
      </button>
      <Feedback said={said} />
    </>
  )
}
