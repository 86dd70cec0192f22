import '../ui/tokens.css'
import '../ui/base.css'
import { render } from 'preact'
import { LazyGuessResult } from '../games/guess/GuessScreen.tsx'
import { today } from '../platform/clock.ts'
import { holdInstallPrompt } from '../platform/device.ts'
import { followOtherTabsKept, forgetAbandonedDrafts } from '../platform/kept.ts'
import { noticeLeaving } from '../platform/missing-chunk.ts'
import { keepAppStored } from '../platform/service-worker.ts'
import { followTheme } from '../platform/theme.ts'
import { whenIdle } from '../play/lazy.tsx'
import { followVisits } from '../play/visit.ts'
import { loadText } from '../text/text.ts'
import { firstPageShown } from '../ui/Heading.tsx'
import { followTaps } from '../ui/second-tap.ts'
import { App } from './App.tsx'

followVisits()
followTaps()
followTheme()
followOtherTabsKept()
forgetAbandonedDrafts(today())
holdInstallPrompt()
noticeLeaving()

loadText('first').then(() => {
  // The header waits for its page, so that both are laid out once and appear together.
  document.body.hidden = true
  firstPageShown.then(() => document.body.removeAttribute('hidden'))
  document.body.replaceChildren()
  render(<App />, document.body)
})

// Other routes load when they are visited, by then from the service worker's cache.
whenIdle.then(() => {
  LazyGuessResult.preload()
  keepAppStored()
})
