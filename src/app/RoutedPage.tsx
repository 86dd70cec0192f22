import type { ComponentChildren, ComponentType, VNode } from 'preact'
import type { Game } from '../core/origin.ts'
import { traitsOf } from '../core/variant.ts'
import { GuessPage } from '../games/guess/GuessScreen.tsx'
import type { ReviewRoute } from '../play/FinishedRound.tsx'
import { lazyPage } from '../play/lazy.tsx'
import type { PlayRoute } from '../play/PlayScreen.tsx'
import { Problem } from '../play/Problem.tsx'
import type { PlainPage, Route } from '../routing/routes.ts'
import { loadText, text } from '../text/text.ts'

interface GamePages {
  readonly play: ComponentType<PlayRoute>
  readonly create?: ComponentType
  readonly solver?: ComponentType
  readonly review?: ComponentType<ReviewRoute>
}

const GAME_PAGES: Record<Game, GamePages> = {
  guess: {
    play: GuessPage,
    create: lazyPage(async () => (await import('../games/guess/GuessMakerPage.tsx')).GuessMakerPage),
    solver: lazyPage(async () => (await import('../games/guess/solver/GuessSolverPage.tsx')).GuessSolverPage),
    review: lazyPage(async () => (await import('../coach/review/RoundReviewPage.tsx')).RoundReviewPage),
  },
  reverse: {
    play: lazyPage(async () => (await import('../games/reverse/ReversePage.tsx')).ReversePage),
    create: lazyPage(async () => (await import('../games/reverse/ReverseMakerPage.tsx')).ReverseMakerPage),
    solver: lazyPage(
      async () => (await import('../games/reverse/solver/ReverseSolverPage.tsx')).ReverseSolverPage,
    ),
  },
  boards: {
    play: lazyPage(async () => (await import('../games/boards/BoardsScreen.tsx')).BoardsPage),
    review: lazyPage(async () => (await import('../games/boards/BoardsCoachPage.tsx')).BoardsCoachPage),
  },
}

const PAGES: Record<PlainPage, ComponentType> = {
  today: lazyPage(async () => (await import('../pages/today/TodayPage.tsx')).TodayPage),
  coach: lazyPage(async () => (await import('../coach/CoachHome.tsx')).CoachHome),
  stats: lazyPage(async () => (await import('../pages/stats/StatsPage.tsx')).StatsPage),
  settings: lazyPage(async () => (await import('../pages/settings/SettingsPage.tsx')).SettingsPage),
  about: lazyPage(async () => (await import('../pages/about/AboutPage.tsx')).AboutPage),
  open: lazyPage(async () => (await import('../pages/open/OpenPage.tsx')).OpenPage),
}

const ArchivePage = lazyPage(async () => (await import('../pages/archive/ArchivePage.tsx')).ArchivePage)
const GameReviewPage = lazyPage(
  async () => (await import('../coach/elsewhere/GameReviewPage.tsx')).GameReviewPage,
)
const DrillPage = lazyPage(async () => (await import('../games/guess/DrillPage.tsx')).DrillPage)
const FriendsPage = lazyPage(async () => (await import('../pages/friends/FriendsPage.tsx')).FriendsPage)
const SharedTablePage = lazyPage(
  async () => (await import('../pages/friends/SharedTablePage.tsx')).SharedTablePage,
)
const HelpPage = lazyPage(async () => {
  const [{ HelpPage }] = await Promise.all([import('../pages/help/HelpPage.tsx'), loadText('help/index')])
  return HelpPage
})

const nothing = (detail = text.faults.noPageInGame): VNode => (
  <Problem title={text.faults.noPageTitle} detail={detail} />
)

export function RoutedPage({ route }: { route: Route }): ComponentChildren {
  switch (route.kind) {
    case 'play': {
      const Page = GAME_PAGES[traitsOf(route.variant).game].play
      return <Page variant={route.variant} wanted={route.wanted} />
    }
    case 'review': {
      const Page = GAME_PAGES[traitsOf(route.variant).game].review
      return Page ? <Page variant={route.variant} origin={route.origin} /> : nothing()
    }
    case 'create':
    case 'solver': {
      const Page = GAME_PAGES[route.game][route.kind]
      return Page ? <Page /> : nothing()
    }
    case 'archive':
      return <ArchivePage variant={route.variant} />
    case 'game-review':
      return <GameReviewPage code={route.code} />
    case 'drill':
      return <DrillPage code={route.code} row={route.row} />
    case 'friends':
      return <FriendsPage asked={route.table} />
    case 'shared-table':
      return <SharedTablePage code={route.code} />
    case 'help':
      return <HelpPage topic={route.topic} />
    case 'unknown':
      return nothing(text.app.problems[route.fault](route.typed))
    default: {
      const Page = PAGES[route.kind]
      return <Page />
    }
  }
}
