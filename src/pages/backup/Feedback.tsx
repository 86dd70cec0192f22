import type { VNode } from 'preact'
import { Alert, News } from '../../ui/Live.tsx'

/** How the player's last action went. */
export interface Said {
  readonly text: string
  readonly isError?: boolean
}

/** For a `.stack`, in which it takes no room until it speaks. */
export function Feedback({ said }: { said: Said | undefined }): VNode {
  return (
    <>
      <News class="small" occasion={said}>
        {said && !said.isError ? said.text : undefined}
      </News>
      {said?.isError && (
        <Alert class="small error" occasion={said}>
          {said.text}
        </Alert>
      )}
    </>
  )
}
