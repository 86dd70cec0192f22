import type { VNode } from 'preact'

/** How the player's last action went. */
export interface Said {
  readonly text: string
  readonly isError?: boolean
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
