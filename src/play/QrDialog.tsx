import { toSvgPath } from 'lean-qr/extras/svg'
import { generate } from 'lean-qr/nano'
import type { VNode } from 'preact'
import { text } from '../text/text.ts'
import { Dialog } from '../ui/Dialog.tsx'
import './QrDialog.css'

/** The blank border that a scanner needs, in modules. */
const QUIET_ZONE = 4

/** A link as a QR code that fills the screen, so that a class can scan it and cannot see the maker's page. */
export function QrDialog({ link, onClose }: { link: string; onClose: () => void }): VNode {
  const says = text.result.share
  const code = generate(link)
  const side = code.size + 2 * QUIET_ZONE
  return (
    <Dialog title={says.qrTitle} onClose={onClose}>
      <svg
        class="qr-code"
        role="img"
        aria-label={says.qrPicture}
        viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`}
        shape-rendering="crispEdges"
      >
        <path d={toSvgPath(code)} />
      </svg>
      <p class="quiet small">{says.qrHow}</p>
    </Dialog>
  )
}
