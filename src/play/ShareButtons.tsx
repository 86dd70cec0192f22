import type { ComponentChildren, VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { copyText, type Handover, shareText } from '../platform/share.ts'
import { text } from '../text/text.ts'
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
  /** In place of "Share". */
  readonly label?: string
  /** More buttons for the same line. */
  readonly children?: ComponentChildren
}

/** Share, and Copy beside it. Where the browser allows neither, the text is shown to be selected. */
export function ShareButtons({ text: shared, label, children }: Props): VNode {
  const says = text.result.share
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
        disabled={!shared}
        onClick={async () => setOutcome(await shareText(shared))}
      >
        {label ?? says.share}
      </button>
      <button
        type="button"
        class="button share-copy"
        disabled={!shared}
        aria-label={says.copy}
        title={says.copy}
        onClick={async () => setOutcome(await copyText(shared))}
      >
        <Icon path={outcome === 'copied' ? 'm5 13 5 5 9-11' : 'M9 9h11v11H9zM5 15H4V4h11v1'} />
      </button>
      {children}
      <News>{outcome === 'copied' && <span>{says.copied}</span>}</News>
      {outcome === 'failed' && (
        <Dialog title={says.byHandTitle} onClose={() => setOutcome(undefined)}>
          <p>{says.byHand}</p>
          <textarea
            class="input"
            aria-label={says.field}
            rows={10}
            readOnly
            value={shared}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Dialog>
      )}
    </div>
  )
}

/** The link that a maker has made, ready to send. */
export function MadeLink({ href }: { href: string }): VNode {
  const says = text.result.share
  const [showsCode, setShowsCode] = useState(false)
  return (
    <section class="card stack" aria-label={says.link}>
      <p class="made-link small" data-link="">
        {fullLink(href)}
      </p>
      <ShareButtons text={fullLink(href)} />
      <div class="actions">
        <button type="button" class="button" aria-haspopup="dialog" onClick={() => setShowsCode(true)}>
          {says.qr}
        </button>
        <a class="button" href={href} onClick={() => noteTried(href)}>
          {says.tryIt}
        </a>
      </div>
      {showsCode && <QrDialog link={fullLink(href)} onClose={() => setShowsCode(false)} />}
    </section>
  )
}
