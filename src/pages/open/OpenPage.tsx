import { signal } from '@preact/signals'
import type { VNode } from 'preact'
import { useId, useLayoutEffect, useState } from 'preact/hooks'
import { isTooLongToPaste } from '../../core/pasted-grids.ts'
import { handToEditor } from '../../games/reverse/editor/use-grid.ts'
import { keep, kept } from '../../platform/kept.ts'
import { pasteText } from '../../platform/share.ts'
import { history } from '../../play/history.ts'
import { goTo, readdress, visit } from '../../play/visit.ts'
import { destinationOf, type Source } from '../../routing/destination.ts'
import { handedChat } from '../../routing/handed-chat.ts'
import { fullLink, makerHref, pageHref, sharedText } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { Alert, News } from '../../ui/Live.tsx'
import { Page } from '../../ui/Page.tsx'
import { type Offered, Offers } from './Offers.tsx'
import { surveyOf } from './survey.ts'

/** Held in memory, so that Back finds it. Only a bare link or code is stored, since words may be somebody's message. */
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
  const entry = typed.value ?? kept(KEPT_TEXT)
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
      if (survey.fault) setError(text.open.oneLinkFails(survey.fault))
      return
    }
    const destination = survey?.isForFriends ? undefined : destinationOf(given, source, fullLink(''))
    if (destination?.kind === 'too-long') return setError(text.open.tooLong)
    if (destination?.kind === 'history-code') return setError(text.open.historyCode)
    if (destination && destination.kind !== 'route' && destination.kind !== 'grid')
      return setError(text.rules.codeFault(destination))
    if (!destination) handedChat.value = given
    else if (destination.kind === 'grid') handToEditor('maker', given)
    const href = !destination
      ? pageHref('friends')
      : destination.kind === 'grid'
        ? makerHref('reverse')
        : destination.href
    setText('')
    // Going back must not land on a share that only leads forward again.
    if (source === 'shared') location.replace(href)
    else goTo(href)
  }

  useLayoutEffect(() => {
    const shared = sharedText(location.hash)
    if (!shared) return
    readdress(pageHref('open'))
    open(shared, 'shared')
  }, [])

  const paste = async (): Promise<void> => {
    const pasted = await pasteText()
    if (pasted === undefined) return setError(text.open.pasteRefused)
    if (!pasted.trim()) return setError(text.open.nothingToPaste)
    open(pasted, 'pasted')
  }

  return (
    <Page title={text.open.title} lead={text.open.lead}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault()
          open(entry, 'pasted')
        }}
      >
        <div class="field">
          <label for={id}>{text.open.field}</label>
          <textarea
            rows={3}
            id={id}
            class="input"
            value={entry}
            autocomplete="off"
            autocapitalize="off"
            autoCorrect="off"
            spellcheck={false}
            enterkeyhint="go"
            aria-invalid={error !== ''}
            onKeyDown={(event) => {
              if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return
              event.preventDefault()
              open(entry, 'pasted')
            }}
            onInput={(event) => {
              setText(event.currentTarget.value)
              setError('')
            }}
          />
        </div>
        <Alert class="error">{error}</Alert>
        <div class="actions">
          <button type="submit" class="button primary">
            {text.open.open}
          </button>
          <button type="button" class="button" onClick={paste}>
            {text.open.paste}
          </button>
        </div>
      </form>
      <News class="unseen">{offered.value && text.open.chooseBelow}</News>
      {offered.value && <Offers offered={offered.value} />}
    </Page>
  )
}
