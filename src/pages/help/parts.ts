// All that Help's pages, in `text/<language>/help/`, may use of the app.

export { lastLevel } from '../../play/catalogue.ts'
export { ReportButton } from '../../play/Report.tsx'
export {
  HOME,
  helpHref,
  makerHref,
  pageHref,
  solverHref,
} from '../../routing/routes.ts'
export { TileBoard } from '../../ui/Board.tsx'
export { Fold } from '../../ui/Fold.tsx'
export { Symbols } from '../../ui/Symbols.tsx'
export { AnyPair } from './examples/AnyPair.tsx'
export { AskWhy } from './examples/AskWhy.tsx'
export { ClueKey } from './examples/ClueKey.tsx'
export { EveryTile } from './examples/EveryTile.tsx'
export { Example, Mark, ScoredRow, WantedRow } from './examples/Example.tsx'
export { FitTheRow } from './examples/FitTheRow.tsx'
export { MistakeShown } from './examples/MistakeShown.tsx'
export { PercentBars } from './examples/PercentBars.tsx'
export { RuleTrial } from './examples/RuleTrial.tsx'
export { TwoPasses } from './examples/TwoPasses.tsx'
export { WordsBehind } from './examples/WordsBehind.tsx'
export { WorkedPuzzle } from './examples/WorkedPuzzle.tsx'
export type { Mistake } from './examples/wrong-methods.ts'
export {
  ownArchiveHref as archiveHref,
  ownDailyHref as dailyHref,
  ownPracticeHref as practiceHref,
} from './puzzle-links.ts'
