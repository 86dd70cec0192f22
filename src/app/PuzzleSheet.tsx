import type { VNode } from 'preact'
import { FIRST_DAY, puzzleNumber, startOf } from '../core/days.ts'
import type { Round } from '../core/round.ts'
import { traitsOf, type Variant } from '../core/variant.ts'
import { today } from '../platform/clock.ts'
import { fullName, listedVariant, TOOLS } from '../play/catalogue.ts'
import { WAYS, type Way } from '../play/ways.ts'
import { archiveHref, dailyHref, makerHref, pageHref, practiceHref, solverHref } from '../routing/routes.ts'
import { Dialog } from '../ui/Dialog.tsx'
import { localTime } from '../ui/dates.ts'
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
  const daily =
    day < FIRST_DAY ? 'One a day' : `No. ${puzzleNumber(day)}. Next at ${localTime(startOf(day + 1))}`
  const tools: Record<'maker' | 'solver', [Way, string, string]> = {
    maker: ['maker', 'And send it to a friend', makerHref(game)],
    solver: ['solver', 'For a game played anywhere', solverHref(game)],
  }
  const ways: [Way, string, string][] = [
    ['daily', daily, dailyHref(variant)],
    ['practice', 'As many as you like', practiceHref(variant)],
    ['archive', 'Any earlier day', archiveHref(variant)],
    ...TOOLS[game].map((tool) => tools[tool]),
    ['open', "Paste a friend's puzzle", pageHref('open')],
  ]
  return (
    <Dialog title={fullName(variant)} onClose={onClose}>
      <nav class="ways" aria-label="Puzzles">
        {ways.map(([way, detail, href]) => (
          <a key={way} href={href}>
            <Icon path={WAYS[way].icon} />
            <b>{WAYS[way].name}</b> <span class="quiet">{detail}</span>
          </a>
        ))}
      </nav>
      <nav class="actions sheet-pages" aria-label="Pages">
        {[...PLACES.filter(([page]) => page !== 'today'), ['settings', 'Settings'] as const].map(
          ([page, name]) => (
            <a key={name} class="button plain" href={pageHref(page)}>
              {name}
            </a>
          ),
        )}
      </nav>
    </Dialog>
  )
}
