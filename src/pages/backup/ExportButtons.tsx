import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { CHAT_LIMIT } from '../../history/history.ts'
import { copyText } from '../../platform/share.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { counted } from '../../ui/wording.ts'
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

/** Each place names its button its own way, so that a page never has two of one name. */
export function ExportButtons({ name, isPrimary }: { name: string; isPrimary?: boolean }): VNode {
  const [said, say] = useState<Said>()
  const tell = (made: Exported | undefined): void =>
    say(made && { text: exportedText(made), isError: !made.isWhole })
  return (
    <>
      <div class="actions">
        <button
          type="button"
          class={isPrimary ? 'button primary' : 'button'}
          onClick={async () => tell(await downloadBackup())}
        >
          {name}
        </button>
        {canShareBackup() && (
          <button type="button" class="button" onClick={async () => tell(await shareBackup())}>
            Share the file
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
  return (
    <Dialog title="Move your history" onClose={onClose}>
      <ol class="backup-steps">
        <li>Copy the code, or save the file.</li>
        <li>Send it to yourself. From Safari to the installed app, copying is enough.</li>
        <li>
          There, in Settings, choose <b>Paste a code</b> or <b>Import backup</b>.
        </li>
      </ol>
      {code === undefined && <p class="quiet">Packing your history…</p>}
      {code === 'unsupported' && <p role="alert">This browser is too old to make a code. Use the file.</p>}
      {typeof code === 'object' &&
        (code.isTooLarge ? <p role="alert">{exportedText(code)}</p> : <Code code={code} />)}
      <ExportButtons
        name="Save the file"
        isPrimary={typeof code === 'object' && code.text.length > CHAT_LIMIT}
      />
    </Dialog>
  )
}

function Code({ code }: { code: Exported }): VNode {
  const { text, rounds, isWhole } = code
  const [said, say] = useState<Said | undefined>(
    isWhole ? undefined : { text: exportedText(code), isError: true },
  )
  const isLong = text.length > CHAT_LIMIT
  const isShown = text.length <= LONGEST_SHOWN
  const copy = async (): Promise<void> => {
    if ((await copyText(text)) === 'failed') {
      const remedy = isShown ? 'Select the code and copy it yourself.' : 'Use the file.'
      return say({ text: `This browser did not allow copying. ${remedy}`, isError: true })
    }
    if (isWhole) noteBackup('copy')
    say({
      text: `Copied ${counted(rounds, 'round')}${isWhole ? ' and your settings' : ', from this visit only'}.`,
    })
  }
  return (
    <>
      {isShown && (
        <input
          class="input backup-code"
          aria-label="Your code"
          readOnly
          value={text}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
      {isLong && (
        <p class="small">
          At {counted(text.length, 'character')}, this code is too long for a chat message. Send the file
          instead.
        </p>
      )}
      <button type="button" class={isLong ? 'button' : 'button primary'} onClick={copy}>
        Copy code
      </button>
      <Feedback said={said} />
    </>
  )
}
