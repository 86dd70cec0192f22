import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { OpenedBackup } from '../../history/backup/file.ts'
import { type Opening, openFile, openText } from '../../history/backup/open.ts'
import type { Figures } from '../../history/baseline.ts'
import { pasteText } from '../../platform/share.ts'
import type { Said } from './Feedback.tsx'
import { openingFaultText } from './fault-wording.ts'
import { ImportDialog } from './ImportDialog.tsx'
import { OtherGameDialog } from './OtherGameDialog.tsx'
import { PasteDialog } from './PasteDialog.tsx'

type Step = { kind: 'paste'; said?: Said } | OpenedBackup | { kind: 'figures'; figures?: Figures }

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
    follow(await openText(text), (fault) => goTo({ kind: 'paste', said: fault }))
  const ends = { onClose: () => setStep(undefined), onDone: (text: string) => goTo(undefined, { text }) }

  const dialogOf = (shown: Step): VNode => {
    if (shown.kind === 'paste')
      return <PasteDialog said={shown.said} onText={onText} onClose={ends.onClose} />
    if (shown.kind === 'backup') return <ImportDialog opened={shown} onLateFault={say} {...ends} />
    return <OtherGameDialog found={shown.figures} {...ends} />
  }

  return {
    dialog: step && dialogOf(step),
    said,
    async fromFile(file) {
      say({ text: 'Reading the file…' })
      try {
        follow(await openFile(file), say)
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
    fromOtherGame: () => goTo({ kind: 'figures' }),
  }
}
