import type { VNode } from 'preact'
import { useId, useState } from 'preact/hooks'
import type { FoundFigures, OpenedBackup, Opening } from '../../history/history.ts'
import { pasteText } from '../../platform/share.ts'
import { history } from '../../play/history.ts'
import { text } from '../../text/text.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { LONGEST_SHOWN } from './ExportButtons.tsx'
import { Feedback, type Said } from './Feedback.tsx'
import { ImportDialog } from './ImportDialog.tsx'
import { OtherGameDialog } from './OtherGameDialog.tsx'
import './backup.css'

type Step = { kind: 'paste'; said?: Said } | OpenedBackup | FoundFigures | { kind: 'other-game' }

interface Importing {
  /** The dialog of the step in hand, to be rendered. */
  readonly dialog: VNode | undefined
  readonly said: Said | undefined
  readonly fromFile: (file: File) => void
  readonly fromText: (text: string) => void
  readonly fromCode: () => void
  /** Goes straight to the preview if the clipboard holds a code. */
  readonly fromClipboard: () => void
  readonly fromOtherGame: () => void
}

/** The steps from a picked file or pasted text, through a preview, to a merged history. */
export function useImport(): Importing {
  const [step, setStep] = useState<Step>()
  const [said, say] = useState<Said>()
  const goTo = (next: Step | undefined, saying?: Said): void => {
    setStep(next)
    say(saying)
  }
  const follow = (opening: Opening, onFault: (said: Said) => void): void => {
    if (opening.kind === 'backup' || opening.kind === 'figures') goTo(opening)
    else onFault({ text: `${text.otherGame.fault(opening)} ${text.importing.nothingChanged}`, isError: true })
  }
  const onText = async (pasted: string): Promise<void> =>
    follow(await history.openBackup(pasted), (fault) => goTo({ kind: 'paste', said: fault }))
  const ends = { onClose: () => setStep(undefined), onDone: (text: string) => goTo(undefined, { text }) }

  const dialogOf = (shown: Step): VNode => {
    if (shown.kind === 'paste')
      return <PasteDialog said={shown.said} onText={onText} onClose={ends.onClose} />
    if (shown.kind === 'backup') return <ImportDialog opened={shown} onLateFault={say} {...ends} />
    return <OtherGameDialog found={shown.kind === 'figures' ? shown : undefined} {...ends} />
  }

  return {
    dialog: step && dialogOf(step),
    said,
    async fromFile(file) {
      say({ text: text.importing.readingFile })
      try {
        follow(await history.openBackup(file), say)
      } catch {
        say({ text: `${text.importing.fileNotRead} ${text.importing.nothingChanged}`, isError: true })
      }
    },
    fromText: onText,
    fromCode: () => goTo({ kind: 'paste' }),
    async fromClipboard() {
      const pasted = await pasteText()
      if (pasted) onText(pasted)
      else goTo({ kind: 'paste' })
    },
    fromOtherGame: () => goTo({ kind: 'other-game' }),
  }
}

interface PasteProps {
  readonly said: Said | undefined
  readonly onText: (text: string) => void
  readonly onClose: () => void
}

function PasteDialog({ said, onText, onClose }: PasteProps): VNode {
  const field = useId()
  const says = text.importing.paste
  const [code, setCode] = useState('')
  const [isClipboardShut, setClipboardShut] = useState(false)
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault()
    const given = code.trim() ? code : await pasteText()
    setClipboardShut(given === undefined)
    if (given !== undefined) onText(given)
  }
  // Taken before it reaches the field, which would stall on laying out a long code.
  const intercept = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData('text') ?? ''
    if (code !== '' || pasted.length <= LONGEST_SHOWN) return
    event.preventDefault()
    onText(pasted)
  }
  return (
    <Dialog title={says.title} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <p class="quiet small">{says.whereFrom()}</p>
        <div class="field">
          <label for={field}>{says.code}</label>
          <textarea
            id={field}
            class="input backup-code"
            rows={3}
            placeholder={says.placeholder}
            autocapitalize="off"
            spellcheck={false}
            value={code}
            onPaste={intercept}
            onInput={(event) => setCode(event.currentTarget.value)}
          />
        </div>
        <Feedback said={isClipboardShut ? { text: says.clipboardShut, isError: true } : said} />
        <button type="submit" class="button primary">
          {code.trim() ? says.continue : says.fromClipboard}
        </button>
      </form>
    </Dialog>
  )
}
