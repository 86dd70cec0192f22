import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { puzzleNumber } from '../../core/days.ts'
import type { PastedGrid } from '../../core/pasted-grids.ts'
import { gridText } from '../../core/share-text.ts'
import { GridPicker } from '../../games/reverse/editor/GridPicker.tsx'
import { handToEditor } from '../../games/reverse/editor/use-grid.ts'
import { goTo } from '../../play/visit.ts'
import { hand } from '../../routing/handed.ts'
import { makerHref, pageHref, parseRoute } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { Card } from '../../ui/Card.tsx'
import '../../games/reverse/editor/GridEditor.css'

/** All that a text holds, when it is more than one thing. */
export interface Offered {
  readonly text: string
  readonly links: readonly string[]
  readonly grids: readonly PastedGrid[]
  /** Those that a league can count. */
  readonly results: number
}

const MAX_LINKS = 12

export function Offers({ offered: { text: chat, links, grids, results } }: { offered: Offered }): VNode {
  const [picked = grids.length === 1 ? 0 : undefined, pick] = useState<number>()
  const grid = picked === undefined ? undefined : grids[picked]
  return (
    <>
      {results > 0 && (
        <Card title={text.open.forTable} aside={text.open.results(results)}>
          <a class="button primary" href={pageHref('friends')} onClick={() => hand('friends', chat)}>
            {text.open.addToFriends}
          </a>
        </Card>
      )}
      {grids.length === 1 && (
        <Card title={text.open.toReview}>
          <a class="button" href={pageHref('coach')} onClick={() => hand('coach', chat)}>
            {text.open.askCoach}
          </a>
        </Card>
      )}
      {links.length > 0 && (
        <Card
          title={text.open.toPlay}
          aside={links.length > MAX_LINKS && text.open.lastLinks(MAX_LINKS, links.length)}
        >
          {links.slice(-MAX_LINKS).map((href, place) => (
            <a key={href} class="button" href={href}>
              {linkName(href, links.length > 1 ? place + 1 : undefined)}
            </a>
          ))}
        </Card>
      )}
      {grids.length > 0 && (
        <Card title={text.open.toReverse}>
          {grids.length > 1 && <GridPicker grids={grids} picked={picked} onPick={pick} />}
          <button
            type="button"
            class="button"
            disabled={!grid}
            onClick={() => {
              handToEditor('maker', gridText(grid?.rows ?? [], 'light'))
              goTo(makerHref('reverse'))
            }}
          >
            {text.reverseMaker.title}
          </button>
        </Card>
      )}
    </>
  )
}

function linkName(href: string, place: number | undefined): string {
  const route = parseRoute(href)
  const { link } = text.open
  if (route.kind !== 'play')
    return route.kind === 'archive' ? link.archive(text.names.fullVariant(route.variant)) : href
  const [game, { wanted }] = [text.names.fullVariant(route.variant), route]
  if (wanted.kind === 'date') return link.date(game, puzzleNumber(wanted.day))
  if (wanted.kind === 'custom') return link.custom(game, place)
  return wanted.kind === 'practice' ? link.practice(game) : link.today(game)
}
