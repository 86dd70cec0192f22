import type { ComponentChildren, VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { copyText, type Handover, shareText } from '../platform/share.ts'
import { Dialog } from '../ui/Dialog.tsx'
import { Icon } from '../ui/Icon.tsx'
import { News } from '../ui/Live.tsx'
import { noteTried } from './maker-draft.ts'
import './ShareButtons.css'
import { fullLink } from '../routing/routes.ts'
import { lazy } from './lazy.tsx'

const QrDialog = lazy(async () => (await import('./QrDialog.tsx')).QrDialog)

interface Props {
  /** Empty while there is nothing to share yet. */
  readonly text: string
  /** More buttons for the same line. */
  readonly children?: ComponentChildren
}

/** Share, and Copy beside it. Where the browser allows neither, the text is shown to be selected. */
export function ShareButtons({ text, children }: Props): VNode {
  const [outcome, setOutcome] = useState<Handover>()
  useEffect(() => {
    if (outcome !== 'copied') return undefined
    const timer = setTimeout(() => setOutcome(undefined), 2500)
    return () => clearTimeout(timer)
  }, [outcome])

  return (
    <div class="share-buttons">
      <button
        type="button"
        class="button primary"
        disabled={!text}
        onClick={async () => setOutcome(await shareText(text))}
      >
        Share
      </button>
      <button
        type="button"
        class="button share-copy"
        disabled={!text}
        aria-label="Copy"
        title="Copy"
        onClick={async () => setOutcome(await copyText(text))}
      >
        <Icon path={outcome === 'copied' ? 'm5 13 5 5 9-11' : 'M9 9h11v11H9zM5 15H4V4h11v1'} />
      </button>
      {children}
      <News>{outcome === 'copied' && <span>Copied. Paste it anywhere.</span>}</News>
      {outcome === 'failed' && (
        <Dialog title="Copy it by hand" onClose={() => setOutcome(undefined)}>
          <p>This browser does not let Fivefold share or copy. Select the text, and copy it.</p>
          <textarea
            class="input"
            aria-label="Text to copy"
            rows={10}
            readOnly
            value={text}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Dialog>
      )}
    </div>
  )
}

/** The link that a maker has made, ready to send. */
export function MadeLink({ href }: { href: string }): VNode {
  const [showsCode, setShowsCode] = useState(false)
  return (
    <section class="card stack" aria-label="Your link">
      <p class="made-link small" data-link="">
        {fullLink(href)}
      </p>
      <ShareButtons text={fullLink(href)} />
      <div class="actions">
        <button type="button" class="button" aria-haspopup="dialog" onClick={() => setShowsCode(true)}>
          QR code
        </button>
        <a class="button" href={href} onClick={() => noteTried(href)}>
          Try it
        </a>
      </div>
      {showsCode && <QrDialog link={fullLink(href)} onClose={() => setShowsCode(false)} />}
    </section>
  )
}
