import type { VNode } from 'preact'
import { BOARD_COUNTS, guessesAllowed } from '../../../core/boards-round.ts'
import type { Word } from '../../../core/word.ts'
import { dailyHref, Example, ScoredRow, Symbols } from '../../../pages/help/parts.ts'
import { or } from '../grammar.ts'
import { names } from '../names.ts'

const GUESS = 'poire' as Word
const ANSWERS = ['pomme', 'tigre'] as Word[]

export function SeveralBoards(): VNode {
  return (
    <>
      <p>
        Deux, quatre ou huit mots sont cachés, chacun dans sa grille, et tu as{' '}
        {or(BOARD_COUNTS.map(guessesAllowed))} essais pour tous les trouver. Chaque essai compte sur toutes
        les grilles non résolues. Un même mot donne donc des indices différents :
      </p>
      {ANSWERS.map((answer) => (
        <Example key={answer} answer={answer}>
          <ScoredRow guess={GUESS} answer={answer} />
        </Example>
      ))}
      <h2>Lire l’écran</h2>
      <ul>
        <li>
          <Symbols>
            Chaque touche porte une marque par grille non résolue, dans l’ordre des grilles. Quand la place
            manque, ✓, ↔ et × deviennent un trait, un losange et un point.
          </Symbols>
        </li>
        <li>
          Touche une grille, ou son numéro en haut, et le clavier ne montre plus qu’elle. Touche de nouveau le
          numéro pour tout revoir. Les flèches haut et bas font de même.
        </li>
        <li>
          Les lettres déjà placées apparaissent en pâle dans la ligne en cours. Celles qui restent à placer
          sont dans le coin de la grille.
        </li>
        <li>Une grille résolue se replie jusqu’à la fin de la partie.</li>
      </ul>
      <h2>Bien jouer</h2>
      <p>
        Chaque réponse demande son propre essai : tu en as donc cinq de marge. Consacres-en deux aux lettres
        fréquentes, puis résous la grille la plus avancée : son mot donne des indices pour les autres. Dès
        qu’un mot est sûr, joue-le.
      </p>
      <p>
        Les modes Difficile et Strict ne s’appliquent pas ici. Chaque taille a son défi du jour, sa série et
        ses stats.
      </p>
      <div class="actions">
        {BOARD_COUNTS.map((count) => (
          <a key={count} class="button" href={dailyHref(`boards-${count}`)}>
            {names.variant(`boards-${count}`)}
          </a>
        ))}
      </div>
    </>
  )
}
