import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { DayPlan } from '../../core/day/plan.ts'
import { GAMES } from '../../core/origin.ts'
import { TOOLS } from '../../play/catalogue.ts'
import { archiveHref, makerHref, practiceHref, solverHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { Icon } from '../../ui/Icon.tsx'
import { Catalogue } from './Catalogue.tsx'

const ICONS = {
  practice: 'M4 12a8 8 0 0 1 14-5l2 2m0-5v5h-5m5 3a8 8 0 0 1-14 5l-2-2m0 5v-5h5',
  archive: 'M4 6h16v14H4zm0 5h16M8 3v5m8-5v5',
  maker: 'm4 20 1-5L16 4l4 4L9 19zM14 6l4 4',
  solver: 'M10 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12m5 11 5 5',
}

type Way = keyof typeof ICONS

/** All that is not a Daily. Each asks which game. */
export function MoreWays({ plan }: { plan: DayPlan }): VNode {
  const [open, setOpen] = useState<Way>()
  const says = text.today.ways
  return (
    <nav class="more-ways" aria-label={text.today.moreWays}>
      {(Object.keys(ICONS) as Way[]).map((way) => (
        <button key={way} type="button" class="button" aria-haspopup="dialog" onClick={() => setOpen(way)}>
          <Icon path={ICONS[way]} /> {says[way].name}
        </button>
      ))}
      {open && (
        <Dialog title={says[open].name} onClose={() => setOpen(undefined)}>
          <p class="quiet">{says[open].about}</p>
          <GamesFor way={open} plan={plan} />
        </Dialog>
      )}
    </nav>
  )
}

function GamesFor({ way, plan }: { way: Way; plan: DayPlan }): VNode {
  if (way === 'maker' || way === 'solver') {
    return (
      <div class="chips">
        {GAMES.filter((game) => TOOLS[game].includes(way)).map((game) => (
          <a key={game} class="button" href={(way === 'maker' ? makerHref : solverHref)(game)}>
            {text.names.game[game]}
          </a>
        ))}
      </div>
    )
  }
  return (
    <Catalogue plan={plan}>
      {(variant, label) => (
        <a key={variant} class="button" href={(way === 'practice' ? practiceHref : archiveHref)(variant)}>
          {label}
        </a>
      )}
    </Catalogue>
  )
}
