import type { ComponentChildren, VNode } from 'preact'
import { useErrorBoundary } from 'preact/hooks'
import { offeredLanguage } from '../platform/languages.ts'
import { settings } from '../platform/settings.ts'
import { afterFirstPage, lazy } from '../play/lazy.tsx'
import { ResultOffer } from '../play/PlayScreen.tsx'
import { Problem } from '../play/Problem.tsx'
import { openReport } from '../play/Report.tsx'
import { visit } from '../play/visit.ts'
import { text } from '../text/text.ts'
import { KeyArrangement } from '../ui/Keyboard.tsx'
import { Header } from './Header.tsx'
import { RoutedPage } from './RoutedPage.tsx'
import './App.css'

const HistoryNotice = afterFirstPage(
  async () => (await import('../pages/backup/HistoryNotice.tsx')).HistoryNotice,
)
const LanguageOffer = afterFirstPage(async () => (await import('./LanguageOffer.tsx')).LanguageOffer)
const RoundOffer = lazy(
  async () => (await import('./RoundOffer.tsx')).RoundOffer,
  () => null,
)
const ReportDialog = lazy(async () => (await import('../pages/report/ReportDialog.tsx')).ReportDialog)
const Rescue = lazy(async () => (await import('./Rescue.tsx')).Rescue)

const logCrash = (error: unknown): void => console.error(error)

export function App(): VNode {
  const { route, number } = visit.value
  // A crash in the frame around the page must not leave a blank screen either.
  const [crash, recover] = useErrorBoundary(logCrash)
  if (crash) {
    addEventListener('hashchange', recover, { once: true })
    return (
      <main>
        <Crashed error={crash} />
      </main>
    )
  }
  return (
    <ResultOffer.Provider value={RoundOffer}>
      <Header route={route} />
      <main>
        <HistoryNotice />
        {offeredLanguage && <LanguageOffer language={offeredLanguage} />}
        <CrashGuard key={number}>
          <KeyArrangement.Provider value={settings.value}>
            <RoutedPage route={route} />
          </KeyArrangement.Provider>
          {openReport.value && <ReportDialog report={openReport.value} />}
        </CrashGuard>
      </main>
    </ResultOffer.Provider>
  )
}

function CrashGuard({ children }: { children: ComponentChildren }): ComponentChildren {
  const [crash] = useErrorBoundary(logCrash)
  return crash ? <Crashed error={crash} /> : children
}

function Crashed({ error }: { error: unknown }): VNode {
  return (
    <Problem title={text.app.problems.crashTitle} detail={text.app.problems.crash(String(error))}>
      <Rescue />
    </Problem>
  )
}
