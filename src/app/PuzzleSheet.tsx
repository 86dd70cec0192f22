import type { VNode } from 'preact'
import { FIRST_DAY, puzzleNumber, startOf } from '../core/days.ts'
import type { Round } from '../core/round.ts'
import { traitsOf, type Variant } from '../core/variant.ts'
import { today } from '../platform/clock.ts'
import { listedVariant, TOOLS } from '../play/catalogue.ts'
import { WAY_ICONS, type Way } from '../play/ways.ts'
import { archiveHref, dailyHref, makerHref, pageHref, practiceHref, solverHref } from '../routing/routes.ts'
import { text } from '../text/text.ts'
import { Dialog } from '../ui/Dialog.tsx'
import { Icon } from '../ui/Icon.tsx'
import { PLACES } from './places.ts'
import './PuzzleSheet.css'

interface Props {
  readonly variant: Variant
  /** The one on screen, which knows its level where the route does not. */
  readonly round: Round | undefined
  readonly onClose: () => void
}

/** Every way to a puzzle of one game. Following a link closes it, since the header ties it to the route. */
export function PuzzleSheet({ variant: routed, round, onClose }: Props): VNode {
  const variant = round ? listedVariant(round) : routed
  const { game } = traitsOf(variant)
  const day = today()
  const says = text.app.sheet
  const toolHrefs = { maker: makerHref(game), solver: solverHref(game) }
  const ways: (readonly [Way, string])[] = [
    ['daily', dailyHref(variant)],
    ['practice', practiceHref(variant)],
    ['archive', archiveHref(variant)],
    ...TOOLS[game].map((tool) => [tool, toolHrefs[tool]] as const),
    ['open', pageHref('open')],
  ]
  return (
    <Dialog title={text.names.fullVariant(variant)} onClose={onClose}>
      <nav class="ways" aria-label={says.puzzles}>
        {ways.map(([way, href]) => (
          <a key={way} href={href}>
            <Icon path={WAY_ICONS[way]} />
            <b>{text.app.ways[way]}</b>{' '}
            <span class="quiet">
              {way === 'daily' && day >= FIRST_DAY
                ? says.todaysDaily(puzzleNumber(day), startOf(day + 1))
                : says.about[way]}
            </span>
          </a>
        ))}
      </nav>
      <nav class="actions sheet-pages" aria-label={says.pages}>
        {[...PLACES.filter(([page]) => page !== 'today'), ['settings'] as const].map(([page]) => (
          <a key={page} class="button plain" href={pageHref(page)}>
            {text.app.header.pages[page]}
          </a>
        ))}
      </nav>
    </Dialog>
  )
}
