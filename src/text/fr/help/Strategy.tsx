import type { VNode } from 'preact'
import { Fold, PercentBars, practiceHref, WorkedPuzzle } from '../../../pages/help/parts.ts'
import { counted } from '../grammar.ts'
import figures from './strategy-figures.json'
import { WORKED_PUZZLE } from './worked-puzzle.ts'

export function Strategy(): VNode {
  const { puzzles, attempts, rows, finished, rescued } = figures
  return (
    <>
      <WorkedPuzzle puzzle={WORKED_PUZZLE} counts={figures.worked} />

      <h2>1. Commence près de la réponse</h2>
      <p>
        Dans {rows.lastIsTightest} % des défis, c’est la dernière ligne qui accepte le moins de mots. En
        général, on y compte {counted(rows.wordsInLast, 'mot courant')}, contre {rows.wordsInFirst} pour la
        première.
      </p>

      <h2>2. Remonte</h2>
      <p>
        Un mot posé au hasard en haut peut exclure les quelques mots du bas. Au niveau Libre, l’ordre n’a pas
        d’importance.
      </p>
      <PercentBars
        title="Défis résolus sans impasse"
        percents={{
          'Difficile, par le bas': finished.hard.upwards,
          'Difficile, par le haut': finished.hard.downwards,
          'Strict, par le bas': finished.strict.upwards,
          'Strict, par le haut': finished.strict.downwards,
        }}
      />

      <h2>3. Ça bloque ? Change un seul mot</h2>
      <p>
        Ne vide pas la grille. Quand tu remontes, changer un seul mot débloque la ligne dans{' '}
        {rescued.byAnyRow} % des cas. Essaie d’abord la ligne juste en dessous : elle suffit dans{' '}
        {rescued.byRowBelow} % des cas.
      </p>
      <a class="button primary" href={practiceHref('reverse')}>
        S’entraîner
      </a>
      <Fold title="D’où viennent ces chiffres ?">
        <p>
          Un programme a créé {puzzles} défis en français à chaque niveau, et a joué chacun {attempts} fois
          dans chaque sens. Il connaissait tous les mots courants, choisissait au hasard parmi ceux qui
          convenaient, et n’anticipait jamais. Tes propres chances seront différentes.
        </p>
      </Fold>
    </>
  )
}
