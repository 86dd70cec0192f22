import type { VNode } from 'preact'
import { fillGameForm } from '../../../coach/elsewhere/game-form.ts'
import { MAX_GUESSES } from '../../../core/guess-round.ts'
import { inLanguage } from '../../../core/language/language.ts'
import { playedCode } from '../../../core/played-round.ts'
import type { Rule } from '../../../core/rules.ts'
import { couldBeAnswer, isSolved, type Row } from '../../../core/score.ts'
import { wordsLanguage } from '../../../platform/words-language.ts'
import { gameReviewHref, pageHref } from '../../../routing/routes.ts'
import { text } from '../../../text/text.ts'
import { isUnset } from './entries.ts'

/** From a game that is over to its review. A win need not be painted first. */
export function ToReview({ rows, rule }: { rows: readonly Row[]; rule: Rule }): VNode | null {
  const t = text.solver.toReview
  const winning = rows.findIndex(({ clues }) => isSolved(clues))
  const played = winning < 0 ? rows : rows.slice(0, winning + 1)
  const answer = played.at(-1)?.word
  const couldHaveWon =
    answer && played.slice(0, -1).every((row) => row.word !== answer && couldBeAnswer(answer, row))
  const lose = (): void =>
    fillGameForm({ guesses: rows.map(({ word }) => word).join(' '), rule, lost: 'yes' })
  const won = couldHaveWon && (winning >= 0 || (rows.length > 1 && isUnset(rows, rows.length - 1))) && (
    <a
      class={winning < 0 ? 'button plain' : 'button primary'}
      href={gameReviewHref(playedCode({ ...inLanguage(wordsLanguage.value), answer, rows: played, rule }))}
    >
      {winning < 0 ? t.perhapsWon(answer) : t.won}
    </a>
  )
  const lost = winning < 0 && rows.length === MAX_GUESSES && (
    <a class="button plain" href={pageHref('coach')} onClick={lose}>
      {t.lost}
    </a>
  )
  return won || lost ? (
    <div class="actions">
      {won}
      {lost}
    </div>
  ) : null
}
