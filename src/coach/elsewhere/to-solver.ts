import type { Language } from '../../core/language/language.ts'
import type { Row } from '../../core/score.ts'
import { WORD_LENGTH } from '../../core/word.ts'
import { keep } from '../../platform/kept.ts'
import { pageLanguage } from '../../platform/words-language.ts'
import { goTo } from '../../play/visit.ts'
import { solverHref } from '../../routing/routes.ts'
import { SOLVER_LENGTH, solverEntriesName, solverText } from './solver-rows.ts'

export function openInSolver(rows: readonly Row[], language: Language): void {
  const length = rows[0]?.word.length ?? WORD_LENGTH
  keep(SOLVER_LENGTH, String(length))
  keep(solverEntriesName(language, length), solverText(rows, ''))
  pageLanguage.value = language
  goTo(solverHref('guess'))
}
