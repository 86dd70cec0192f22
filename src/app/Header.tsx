import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { GAMES } from '../core/origin.ts'
import { traitsOf, usualVariant } from '../core/variant.ts'
import { today, useClock } from '../platform/clock.ts'
import { useDoneOn } from '../play/dailies.ts'
import { afterFirstPage, lazy } from '../play/lazy.tsx'
import { puzzleName, shownPlay } from '../play/PlayScreen.tsx'
import type { Route } from '../play/routes.ts'
import { dailyHref, HOME, pageHref } from '../play/routes.ts'
import { Icon } from '../ui/Icon.tsx'
import { GAME_NAMES } from '../ui/wording.ts'
import './Header.css'

export const PuzzleSheet = lazy(async () => (await import('./PuzzleSheet.tsx')).PuzzleSheet)
const AppNews = afterFirstPage(async () => (await import('./AppNews.tsx')).AppNews)

const PAGES = [
  [
    'help',
    'Help',
    'M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20M9 9.5a3 3 0 1 1 4.2 2.75c-.8.4-1.2.95-1.2 1.5M12 17v.1',
  ],
  ['stats', 'Stats', 'M5 20v-8m7 8V4m7 16V9'],
  ['settings', 'Settings', 'M4 8h16M4 16h16M15 5v6m-6 2v6'],
] as const

export function Header({ route }: { route: Route }): VNode {
  const shown = shownPlay.value
  const puzzle = shown && (shown.name ?? puzzleName(shown.round.value))
  const done = useDoneOn(useClock(today))
  const [sheetRoute, setSheetRoute] = useState<Route>()
  const game = 'variant' in route ? traitsOf(route.variant).game : 'game' in route ? route.game : undefined
  return (
    <header class="header">
      <a class="wordmark" href={HOME}>
        Fivefold
      </a>
      <AppNews />
      <nav class="page-links" aria-label="More">
        {PAGES.map(([page, name, path]) => (
          <a
            key={page}
            href={pageHref(page)}
            aria-label={name}
            title={name}
            aria-current={route.kind === page ? 'page' : undefined}
          >
            <Icon path={path} />
          </a>
        ))}
      </nav>
      <nav class="games" aria-label="Games">
        {GAMES.map((each) => (
          <a
            key={each}
            href={dailyHref(usualVariant(each))}
            aria-current={each === game ? 'true' : undefined}
          >
            {GAME_NAMES[each]}
            {done?.includes(each) && (
              <span class="done" role="img" aria-label="finished today">
                <Icon path="m5 13 5 5 9-11" />
              </span>
            )}
          </a>
        ))}
      </nav>
      {/* Keyed, so that a new name is a new button and not a shift of the old one. */}
      <button
        key={puzzle?.title}
        type="button"
        class="button puzzle-button"
        aria-haspopup="dialog"
        onClick={() => setSheetRoute(route)}
      >
        <span>
          {puzzle?.title ?? 'Puzzles'} {puzzle && <small>{puzzle.detail}</small>}
        </span>
        <Icon path="m6 9 6 6 6-6" />
      </button>
      {sheetRoute === route && (
        <PuzzleSheet game={game ?? 'guess'} onClose={() => setSheetRoute(undefined)} />
      )}
    </header>
  )
}
