import type { VNode } from 'preact'
import { useId, useLayoutEffect, useState } from 'preact/hooks'
import { isTooLongToPaste, MAX_PASTE_BYTES } from '../../core/pasted-grids.ts'
import { handToEditor } from '../../games/reverse/editor/use-grid.ts'
import { keptField } from '../../platform/kept.ts'
import { pasteText } from '../../platform/share.ts'
import { makerHref, pageHref } from '../../play/routes.ts'
import { Page } from '../../ui/Page.tsx'
import { codeFaultText } from '../../ui/wording.ts'
import { type Destination, destinationOf, type Source, sharedText } from './destination.ts'

/** Takes a friend's link, code or result: pasted here, or shared to the installed app. */
export function OpenPage(): VNode {
  const [text, setText] = keptField('open/text')
  const [error, setError] = useState('')
  const id = useId()

  const open = (given: string, source: Source): void => {
    const followed = follow(destinationOf(given, source), given)
    setText(followed.kind === 'route' || isTooLongToPaste(given) ? '' : given)
    if (followed.kind === 'fault') setError(followed.text)
    // Going back must not land on a share that only leads forward again.
    else if (source === 'shared') location.replace(followed.href)
    else location.assign(followed.href)
  }

  useLayoutEffect(() => {
    const shared = sharedText(location.hash)
    if (!shared) return
    history.replaceState(null, '', pageHref('open'))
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
            autoCorrect="off"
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

function follow(
  destination: Destination,
  text: string,
): { kind: 'route'; href: string } | { kind: 'fault'; text: string } {
  switch (destination.kind) {
    case 'route':
      return destination
    case 'grid':
      handToEditor('maker', text)
      return { kind: 'route', href: makerHref('reverse') }
    case 'too-long':
      return {
        kind: 'fault',
        text: `That is over the limit of ${MAX_PASTE_BYTES / 2 ** 20} MB. Paste just the link.`,
      }
    case 'history-code':
      return { kind: 'fault', text: 'That is a history code. Give it to “Paste a code”, in Settings.' }
    default:
      return { kind: 'fault', text: codeFaultText(destination) }
  }
}
