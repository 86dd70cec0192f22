import type { VNode } from 'preact'
import { useId, useState } from 'preact/hooks'
import type { FoundFigures, OpenedBackup, Opening } from '../../history/history.ts'
import { pasteText } from '../../platform/share.ts'
import { history } from '../../play/history.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { LONGEST_SHOWN } from './ExportButtons.tsx'
import { Feedback, type Said } from './Feedback.tsx'
import { openingFaultText } from './fault-wording.ts'
import { ImportDialog } from './ImportDialog.tsx'
import { OtherGameDialog } from './OtherGameDialog.tsx'
import './backup.css'

type Step = { kind: 'paste'; said?: Said } | OpenedBackup | FoundFigures | { kind: 'other-game' }

interface Importing {
  /** The dialog of the step in hand, to be rendered. */
  readonly dialog: VNode | undefined
  readonly said: Said | undefined
  readonly fromFile: (file: File) => void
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
    else onFault({ text: `${openingFaultText(opening)} Nothing was changed.`, isError: true })
  }
  const onText = async (text: string): Promise<void> =>
    follow(await history.openBackup(text), (fault) => goTo({ kind: 'paste', said: fault }))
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
      say({ text: 'Reading the file…' })
      try {
        follow(await history.openBackup(file), say)
      } catch {
        say({ text: 'The browser could not read that file. Nothing was changed.', isError: true })
      }
    },
    fromCode: () => goTo({ kind: 'paste' }),
    async fromClipboard() {
      const text = await pasteText()
      if (text) onText(text)
      else goTo({ kind: 'paste' })
    },
    fromOtherGame: () => goTo({ kind: 'other-game' }),
  }
}

const CLIPBOARD_SHUT = { text: 'This browser keeps its clipboard shut. Paste into the field.', isError: true }

interface PasteProps {
  readonly said: Said | undefined
  readonly onText: (text: string) => void
  readonly onClose: () => void
}

function PasteDialog({ said, onText, onClose }: PasteProps): VNode {
  const field = useId()
  const [text, setText] = useState('')
  const [isClipboardShut, setClipboardShut] = useState(false)
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault()
    const given = text.trim() ? text : await pasteText()
    setClipboardShut(given === undefined)
    if (given !== undefined) onText(given)
  }
  // Taken before it reaches the field, which would stall on laying out a long code.
  const intercept = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData('text') ?? ''
    if (text !== '' || pasted.length <= LONGEST_SHOWN) return
    event.preventDefault()
    onText(pasted)
  }
  return (
    <Dialog title="Paste your history" onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <p class="quiet small">
          Where your history is, open Fivefold's Settings, choose <b>Move to another device</b> and copy the
          code.
        </p>
        <div class="field">
          <label for={field}>Code</label>
          <textarea
            id={field}
            class="input backup-code"
            rows={3}
            placeholder="fivefold-1-…"
            autocapitalize="off"
            spellcheck={false}
            value={text}
            onPaste={intercept}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </div>
        <Feedback said={isClipboardShut ? CLIPBOARD_SHUT : said} />
        <button type="submit" class="button primary">
          {text.trim() ? 'Continue' : 'Paste from the clipboard'}
        </button>
      </form>
    </Dialog>
  )
}
