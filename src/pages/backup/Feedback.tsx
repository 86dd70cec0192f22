import type { VNode } from 'preact'
import { type Exported, exportedText } from './export.ts'

/** How the player's last action went. */
export interface Said {
  readonly text: string
  readonly isError?: boolean
}

export function saidOfExport(exported: Exported | undefined): Said | undefined {
  return exported && { text: exportedText(exported), isError: !exported.isWhole }
}

/** For a `.stack`, in which it takes no room until it speaks. */
export function Feedback({ said }: { said: Said | undefined }): VNode {
  return (
    <>
      <p role="status" class="small">
        {said && !said.isError ? said.text : undefined}
      </p>
      {said?.isError && (
        <p role="alert" class="small error">
          {said.text}
        </p>
      )}
    </>
  )
}
