import type { VNode } from 'preact'
import { GuessPage } from '../games/guess/GuessPage.tsx'
import { type Lazy, lazy, NOT_DOWNLOADED } from '../play/lazy.tsx'
import { Loading, Problem } from '../play/Problem.tsx'
import type { Route } from './route.ts'

function page<Props extends object>(load: () => Promise<(props: Props) => VNode | null>): Lazy<Props> {
  return lazy(load, <Problem title="Not downloaded yet" detail={NOT_DOWNLOADED} />, <Loading />)
}

const ReversePage = page(async () => (await import('../games/reverse/ReversePage.tsx')).ReversePage)
const ArchivePage = page(async () => (await import('../pages/archive/ArchivePage.tsx')).ArchivePage)
const GuessMakerPage = page(async () => (await import('../games/guess/GuessMakerPage.tsx')).GuessMakerPage)
const ReverseMakerPage = page(
  async () => (await import('../games/reverse/ReverseMakerPage.tsx')).ReverseMakerPage,
)
const GuessSolverPage = page(
  async () => (await import('../games/guess/solver/GuessSolverPage.tsx')).GuessSolverPage,
)
const ReverseSolverPage = page(
  async () => (await import('../games/reverse/solver/ReverseSolverPage.tsx')).ReverseSolverPage,
)
const CoachPage = page(async () => (await import('../games/guess/coach/CoachPage.tsx')).CoachPage)
const HelpPage = page(async () => (await import('../pages/help/HelpPage.tsx')).HelpPage)
const StatsPage = page(async () => (await import('../pages/stats/StatsPage.tsx')).StatsPage)
const SettingsPage = page(async () => (await import('../pages/settings/SettingsPage.tsx')).SettingsPage)
const AboutPage = page(async () => (await import('../pages/about/AboutPage.tsx')).AboutPage)
const OpenPage = page(async () => (await import('../pages/open/OpenPage.tsx')).OpenPage)

export function RoutedPage({ route }: { route: Route }): VNode {
  switch (route.kind) {
    case 'play':
      return route.game === 'guess' ? (
        <GuessPage wanted={route.wanted} />
      ) : (
        <ReversePage wanted={route.wanted} />
      )
    case 'archive':
      return <ArchivePage game={route.game} />
    case 'create':
      return route.game === 'guess' ? <GuessMakerPage /> : <ReverseMakerPage />
    case 'solver':
      return route.game === 'guess' ? <GuessSolverPage /> : <ReverseSolverPage />
    case 'coach':
      return <CoachPage origin={route.origin} />
    case 'help':
      return <HelpPage topic={route.topic} />
    case 'stats':
      return <StatsPage />
    case 'settings':
      return <SettingsPage />
    case 'about':
      return <AboutPage />
    case 'open':
      return <OpenPage />
    case 'unknown':
      return <Problem title="Nothing here" detail={route.detail} />
  }
}
