import type { ComponentChildren, VNode } from 'preact'
import { useErrorBoundary } from 'preact/hooks'
import { afterFirstPage, lazy } from '../play/lazy.tsx'
import { Problem } from '../play/Problem.tsx'
import { Header } from './Header.tsx'
import { RoutedPage } from './RoutedPage.tsx'
import { useVisit } from './use-visit.ts'
import './App.css'

const HistoryNotice = afterFirstPage(
  async () => (await import('../pages/backup/HistoryNotice.tsx')).HistoryNotice,
)
const Rescue = lazy(async () => (await import('./Rescue.tsx')).Rescue)

export function App(): VNode {
  const { route, number } = useVisit()
  // A crash in the frame around the page must not leave a blank screen either.
  const [crash, recover] = useErrorBoundary()
  if (crash) {
    addEventListener('hashchange', recover, { once: true })
    return (
      <main>
        <Crashed error={crash} />
      </main>
    )
  }
  return (
    <>
      <Header route={route} />
      <main>
        <HistoryNotice />
        <CrashGuard key={number}>
          <RoutedPage route={route} />
        </CrashGuard>
      </main>
    </>
  )
}

function CrashGuard({ children }: { children: ComponentChildren }): ComponentChildren {
  const [crash] = useErrorBoundary()
  return crash ? <Crashed error={crash} /> : children
}

function Crashed({ error }: { error: unknown }): VNode {
  return (
    <Problem
      title="Something broke"
      detail={`Fivefold hit a fault of its own. What you had played is kept. (${error})`}
    >
      <Rescue />
    </Problem>
  )
}
