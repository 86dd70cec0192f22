import type { VNode } from 'preact'
import { variantOf } from '../core/variant.ts'
import { otherLanguageName } from '../platform/words-language.ts'
import { isIdle, lazy } from '../play/lazy.tsx'
import { roundName, shownPlay } from '../play/PlayScreen.tsx'
import { HOME, helpHrefFor, pageHref, type Route } from '../routing/routes.ts'
import { text } from '../text/text.ts'
import { Icon } from '../ui/Icon.tsx'
import { Logo } from '../ui/Logo.tsx'
import { AppNews } from './AppNews.tsx'
import { PLACES, placeOf } from './places.ts'
import './Header.css'

const PasteButton = lazy(
  async () => (await import('../pages/open/PasteButton.tsx')).PasteButton,
  () => null,
)

const TOOLS = [
  ['help', 'M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20M9 9.5a3 3 0 1 1 4.2 2.75c-.8.4-1.2.95-1.2 1.5M12 17v.1'],
  ['settings', 'M4 8h16M4 16h16M15 5v6m-6 2v6'],
] as const

/** One line. On a phone, a game's has the way to Today in place of the name and the foot bar. */
export function Header({ route }: { route: Route }): VNode {
  const says = text.app.header
  const shown = shownPlay.value
  // The first date that Intl writes takes it a tenth of the whole start, so the board goes first.
  const puzzle = shown && isIdle.value ? (shown.name ?? roundName(shown.round.value)) : undefined
  const variant = shown ? variantOf(shown.round.value) : route.kind === 'play' && route.variant
  const currentIf = (page: string): 'page' | undefined => (placeOf(route) === page ? 'page' : undefined)
  return (
    <header class={variant ? 'header in-game' : 'header'}>
      <div class="header-start">
        <a class="wordmark" href={HOME}>
          <Logo /> {says.name}
        </a>
        {variant && (
          <a class="to-today" href={pageHref('today')}>
            <Logo /> {says.pages.today}
          </a>
        )}
        <nav class="places" aria-label={says.places}>
          {PLACES.map(([page, path]) => (
            <a key={page} href={pageHref(page)} aria-current={currentIf(page)}>
              <Icon path={path} /> {says.pages[page]}
            </a>
          ))}
        </nav>
      </div>
      {variant && (
        // Keyed, so that a new name is a new element and not a shift of the old one.
        <p key={puzzle?.title} class="puzzle-name">
          <b>{text.names.variant(variant)}</b>{' '}
          <small>{puzzle && `${puzzle.title} · ${otherLanguageName.value ?? puzzle.detail}`}</small>
        </p>
      )}
      <div class="header-end">
        <AppNews />
        {(route.kind === 'today' || route.kind === 'friends' || route.kind === 'coach') && (
          <PasteButton from={route.kind} />
        )}
        {TOOLS.map(([page, path]) => (
          <a
            key={page}
            href={page === 'help' ? helpHrefFor(variant) : pageHref(page)}
            aria-label={says.pages[page]}
            title={says.pages[page]}
            aria-current={currentIf(page)}
          >
            <Icon path={path} />
          </a>
        ))}
      </div>
    </header>
  )
}
