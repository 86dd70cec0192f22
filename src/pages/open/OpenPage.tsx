import type { VNode } from 'preact'
import { useId, useLayoutEffect, useState } from 'preact/hooks'
import { pasteText } from '../../platform/share.ts'
import { writeText } from '../../platform/web-storage.ts'
import { codeFaultText } from '../../ui/input-wording.ts'
import { Page } from '../../ui/Page.tsx'
import { useKeptText } from '../use-kept-text.ts'
import { destinationOf, sharedText } from './destination.ts'

/** Takes a friend's link, code or result: pasted here, or shared to the installed app. */
export function OpenPage(): VNode {
  const [text, setText] = useKeptText('open/text')
  const [error, setError] = useState('')
  const id = useId()

  const open = (given: string, source: 'pasted' | 'shared'): void => {
    const destination = destinationOf(given, source)
    if (destination.kind === 'too-long')
      return setError('That is over the limit of 1 MB. Paste just the link.')
    if (destination.kind !== 'route' && destination.kind !== 'grid') {
      setText(given)
      return setError(codeFaultText(destination))
    }
    if (destination.kind === 'grid' && !handToMaker(given))
      return setError('This browser blocks storage. Paste the grid into “Make a puzzle” in Reverse.')
    setText('')
    const href = destination.kind === 'route' ? destination.href : '#/reverse/create'
    // Going back must not land on a share that only leads forward again.
    if (source === 'shared') location.replace(href)
    else location.assign(href)
  }

  useLayoutEffect(() => {
    const shared = sharedText(location.hash)
    if (!shared) return
    history.replaceState(null, '', '#/open')
    open(shared, 'shared')
  }, [])

  const paste = async (): Promise<void> => {
    const pasted = await pasteText()
    if (pasted === undefined) return setError('The browser did not allow that. Paste into the box instead.')
    if (!pasted.trim()) return setError('There is no text to paste. Copy the link first.')
    open(pasted, 'pasted')
  }

  return (
    <Page title="Open a link" lead="Play a friend's puzzle here, with your history, even offline.">
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault()
          open(text, 'pasted')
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
            enterkeyhint="go"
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

function handToMaker(grid: string): boolean {
  writeText('sessionStorage', 'reverse-maker/answer', '')
  return writeText('sessionStorage', 'reverse-maker/grid', grid)
}
