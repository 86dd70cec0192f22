import type { VNode } from 'preact'
import { useId, useLayoutEffect } from 'preact/hooks'
import { kept } from '../../platform/kept.ts'
import { pasteAnything, takeShared } from '../../platform/share.ts'
import { readdress } from '../../play/visit.ts'
import { isPostedShare, pageHref, sharedText } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { Alert, News } from '../../ui/Live.tsx'
import { Page } from '../../ui/Page.tsx'
import { Offers } from './Offers.tsx'
import { held, hold, KEPT_TEXT, pastedIn, send, sendClipboard } from './send.ts'

/** The field behind Paste, for where the clipboard is refused, and the way in for whatever is shared to the app. */
export function OpenPage(): VNode {
  const { typed = kept(KEPT_TEXT), offered, error } = held.value
  const from = held.value.from === 'shared' ? 'field' : held.value.from
  const id = useId()

  useLayoutEffect(() => {
    const [inAddress, isPosted] = [sharedText(location.hash), isPostedShare(location.hash)]
    if (!inAddress && !isPosted) return
    readdress(pageHref('open'))
    Promise.resolve(inAddress || takeShared()).then((shared) =>
      shared ? send(shared, 'shared') : hold({ from, error: text.open.shareLost }),
    )
  }, [])

  return (
    <Page title={text.open.title} lead={text.open.lead}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault()
          send(typed, from)
        }}
      >
        <div class="field">
          <label for={id}>{text.open.field}</label>
          <textarea
            rows={3}
            id={id}
            class="input"
            value={typed}
            autocomplete="off"
            autocapitalize="off"
            autoCorrect="off"
            spellcheck={false}
            enterkeyhint="go"
            aria-invalid={Boolean(error && typed)}
            onKeyDown={(event) => {
              if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return
              event.preventDefault()
              send(typed, from)
            }}
            onPaste={(event) => {
              const pasted = pastedIn(event)
              if (!pasted || (typed && typeof pasted === 'string')) return
              event.preventDefault()
              send(pasted, from)
            }}
            onInput={(event) => hold({ from, typed: event.currentTarget.value })}
          />
        </div>
        <Alert class="error">{error}</Alert>
        <div class="actions">
          <button type="submit" class="button primary">
            {text.open.open}
          </button>
          <button
            type="button"
            class="button"
            onClick={async () => sendClipboard(await pasteAnything(), from)}
          >
            {text.open.pasteAndOpen}
          </button>
        </div>
      </form>
      <News class="unseen">{offered && text.open.chooseBelow}</News>
      {offered && <Offers offered={offered} />}
    </Page>
  )
}
