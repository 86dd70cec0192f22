import '../ui/tokens.css'
import '../ui/base.css'
import { render } from 'preact'
import { GuessResult } from '../games/guess/GuessScreen.tsx'
import { holdInstallPrompt } from '../platform/device.ts'
import { followOtherTabsKept } from '../platform/kept.ts'
import { noticeLeaving } from '../platform/missing-chunk.ts'
import { keepAppStored } from '../platform/service-worker.ts'
import { followTheme } from '../platform/theme.ts'
import { inTurn } from '../play/lazy.tsx'
import { followVisits } from '../play/visit.ts'
import { loadText } from '../text/text.ts'
import { firstPageShown } from '../ui/Heading.tsx'
import { followTaps } from '../ui/second-tap.ts'
import { App, RoutedPage } from './App.tsx'
import { PuzzleSheet } from './Header.tsx'

const PATIENCE = 400

followVisits()
followTaps()
followTheme()
followOtherTabsKept()
holdInstallPrompt()
noticeLeaving()
loadText('en', 'first').then(() => {
  document.body.replaceChildren()
  render(<App />, document.body)
})

// The header waits a moment for its page, so that both are laid out once and appear together.
const reveal = (): void => document.body.removeAttribute('hidden')
document.body.hidden = true
firstPageShown.then(reveal)
setTimeout(reveal, PATIENCE)

inTurn(PuzzleSheet.preload)
inTurn(GuessResult.preload)
inTurn(RoutedPage.preload)
inTurn(keepAppStored)
