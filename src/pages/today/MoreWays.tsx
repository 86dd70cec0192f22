import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { GAMES, type Game } from '../../core/origin.ts'
import type { Variant } from '../../core/variant.ts'
import { FAMILIES, TOOLS, variantsIn } from '../../play/catalogue.ts'
import { WAY_ICONS } from '../../play/ways.ts'
import { archiveHref, makerHref, pageHref, practiceHref, solverHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { Icon } from '../../ui/Icon.tsx'

/** Each asks which game. */
const CHOOSERS = {
  practice: () => <EveryVariant hrefOf={practiceHref} />,
  archive: () => <EveryVariant hrefOf={archiveHref} />,
  maker: () => <GamesWith tool="maker" hrefOf={makerHref} />,
  solver: () => <GamesWith tool="solver" hrefOf={solverHref} />,
}

type Chooser = keyof typeof CHOOSERS

/** All that is not a Daily. */
export function MoreWays(): VNode {
  const [open, setOpen] = useState<Chooser>()
  return (
    <nav class="more-ways" aria-label={text.today.moreWays}>
      {(Object.keys(CHOOSERS) as Chooser[]).map((way) => (
        <button key={way} type="button" class="button" aria-haspopup="dialog" onClick={() => setOpen(way)}>
          <Icon path={WAY_ICONS[way]} /> {text.app.ways[way]}
        </button>
      ))}
      <a class="button" href={pageHref('open')}>
        <Icon path={WAY_ICONS.open} /> {text.app.ways.open}
      </a>
      {open && (
        <Dialog title={text.app.ways[open]} onClose={() => setOpen(undefined)}>
          {CHOOSERS[open]()}
        </Dialog>
      )}
    </nav>
  )
}

function EveryVariant({ hrefOf }: { hrefOf: (variant: Variant) => string }): VNode {
  return (
    <>
      {FAMILIES.map((family) => (
        <div key={family} class="family-links">
          {variantsIn(family).length > 1 && <h3>{text.names.family[family]}</h3>}
          <div class="chips">
            {variantsIn(family).map((variant) => (
              <a
                key={variant}
                class={family === 'guess' ? 'button primary' : 'button'}
                href={hrefOf(variant)}
              >
                {text.names.shortVariant(variant)}
                {family !== 'guess' && <span class="unseen"> ({text.names.fullVariant(variant)})</span>}
              </a>
            ))}
          </div>
        </div>
      ))}
    </>
  )
}

function GamesWith({ tool, hrefOf }: { tool: 'maker' | 'solver'; hrefOf: (game: Game) => string }): VNode {
  return (
    <div class="chips">
      {GAMES.filter((game) => TOOLS[game].includes(tool)).map((game) => (
        <a key={game} class="button" href={hrefOf(game)}>
          {text.names.game[game]}
        </a>
      ))}
    </div>
  )
}
