import { signal } from '@preact/signals'
import type { VNode } from 'preact'
import { useId, useLayoutEffect, useState } from 'preact/hooks'
import { isTooLongToPaste, MAX_PASTE_BYTES } from '../../core/pasted-grids.ts'
import { handToEditor } from '../../games/reverse/editor/use-grid.ts'
import { keep, kept } from '../../platform/kept.ts'
import { pasteText } from '../../platform/share.ts'
import { history } from '../../play/history.ts'
import { goTo, readdress, visit } from '../../play/visit.ts'
import { type Destination, destinationOf, type Source, sharedText } from '../../routing/destination.ts'
import { handedChat } from '../../routing/handed-chat.ts'
import { fullLink, makerHref, pageHref } from '../../routing/routes.ts'
import { text as words } from '../../text/text.ts'
import { Page } from '../../ui/Page.tsx'
import { codeFaultText } from '../../ui/wording.ts'
import { type Offered, Offers } from './Offers.tsx'
import { surveyOf } from './survey.ts'

/** In memory, for Back to find. Only a bare link or code is stored: words may be somebody's message. */
const typed = signal<string>()
const offered = signal<Offered>()
const KEPT_TEXT = 'open/text'

history.erasures.subscribe(() => {
  typed.value = undefined
  offered.value = undefined
})

function setText(text: string): void {
  typed.value = text
  offered.value = undefined
  keep(KEPT_TEXT, /\s/.test(text.trim()) ? '' : text)
}

/** Takes a friend's link, code or results: pasted here, or shared to the installed app. */
export function OpenPage(): VNode {
  const text = typed.value ?? kept(KEPT_TEXT)
  const [error, setError] = useState('')
  const id = useId()

  const open = async (given: string, source: Source): Promise<void> => {
    const [visited, isTooLong] = [visit.value, isTooLongToPaste(given)]
    setText(isTooLong ? '' : given)
    setError('')
    const survey = isTooLong ? undefined : await surveyOf(given)
    // The player has gone elsewhere, or typed on.
    if (visit.value !== visited || (!isTooLong && typed.value !== given)) return
    if (survey?.isSeveral || (survey?.isForFriends && source === 'pasted')) {
      offered.value = survey
      if (survey.fault) setError(words.open.oneLinkFails(survey.fault))
      return
    }
    const followed = follow(
      survey?.isForFriends ? { kind: 'friends' } : destinationOf(given, source, fullLink('')),
      given,
    )
    if (followed.kind === 'fault') return setError(followed.text)
    setText('')
    // Going back must not land on a share that only leads forward again.
    if (source === 'shared') location.replace(followed.href)
    else goTo(followed.href)
  }

  useLayoutEffect(() => {
    const shared = sharedText(location.hash)
    if (!shared) return
    readdress(pageHref('open'))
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
          <textarea
            rows={3}
            id={id}
            class="input"
            value={text}
            autocomplete="off"
            autocapitalize="off"
            autoCorrect="off"
            spellcheck={false}
            enterkeyhint="go"
            aria-invalid={error !== ''}
            onKeyDown={(event) => {
              if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return
              event.preventDefault()
              open(text, 'pasted')
            }}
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
      <p class="unseen" role="status">
        {offered.value && 'Choose below what to do with it.'}
      </p>
      {offered.value && <Offers offered={offered.value} />}
    </Page>
  )
}

function follow(
  destination: Destination | { kind: 'friends' },
  text: string,
): { kind: 'route'; href: string } | { kind: 'fault'; text: string } {
  switch (destination.kind) {
    case 'route':
      return destination
    case 'friends':
      handedChat.value = text
      return { kind: 'route', href: pageHref('friends') }
    case 'grid':
      handToEditor('maker', text)
      return { kind: 'route', href: makerHref('reverse') }
    case 'too-long':
      return {
        kind: 'fault',
        text: `That is over the limit of ${MAX_PASTE_BYTES / 2 ** 20} MB. Paste just the link, or add the chat in Friends.`,
      }
    case 'history-code':
      return { kind: 'fault', text: 'That is a history code. Give it to “Paste a code”, in Settings.' }
    default:
      return { kind: 'fault', text: codeFaultText(destination) }
  }
}
