import type { VNode } from 'preact'
import { useId, useState } from 'preact/hooks'
import { pasteText } from '../../platform/share.ts'
import { codeFaultText } from '../../ui/input-wording.ts'
import { Page } from '../../ui/Page.tsx'
import { readPastedLink } from './pasted-link.ts'

export function OpenPage(): VNode {
  const [text, setText] = useState('')
  const [error, setError] = useState('')
  const id = useId()

  const open = (pasted: string): void => {
    const link = readPastedLink(pasted)
    if (link.kind === 'route') location.hash = link.href
    else
      setError(
        link.kind === 'too-long'
          ? 'That is over the limit of 1 MB. Paste just the link.'
          : codeFaultText(link),
      )
  }

  const paste = async (): Promise<void> => {
    const pasted = await pasteText()
    if (pasted === undefined) return setError('The browser did not allow that. Paste into the box instead.')
    open(pasted)
  }

  return (
    <Page title="Open a link" lead="Play a friend's puzzle here, with your history, even offline.">
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault()
          open(text)
        }}
      >
        <div class="field">
          <label for={id}>Link or code</label>
          <input
            id={id}
            class="input"
            value={text}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            aria-invalid={error !== ''}
            onInput={(event) => {
              setText(event.currentTarget.value)
              setError('')
            }}
          />
        </div>
        <p class="error" role="alert">
          {error}
        </p>
        <div class="actions">
          <button type="submit" class="button primary">
            Open
          </button>
          <button type="button" class="button" onClick={paste}>
            Paste and open
          </button>
        </div>
      </form>
    </Page>
  )
}
