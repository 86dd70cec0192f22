import type { VNode } from 'preact'
import { score } from '../../../core/score.ts'
import type { Word } from '../../../core/word.ts'
import { Example, solverHref, WantedRow, WordsBehind } from '../../../pages/help/parts.ts'

const LIVRE = 'livre' as Word

export function ReverseSolver(): VNode {
  const clues = score('fille' as Word, LIVRE)
  return (
    <>
      <Example answer={LIVRE}>
        <WantedRow label="La ligne d’un ami" clues={clues} answer={LIVRE} />
        <p class="example-remark">
          <WordsBehind language="fr" answer={LIVRE} clues={clues} />
        </p>
      </Example>
      <p>Un ami t’envoie sa grille de carrés. Qu’a-t-il bien pu jouer ?</p>
      <ol>
        <li>Tape la réponse.</li>
        <li>Colle sa grille, ou toute une discussion. Tu peux aussi colorier les cases en les touchant.</li>
        <li>Chaque ligne liste les mots qui donnent ses indices, les plus courants d’abord.</li>
        <li>
          Choisis Difficile ou Strict pour des mots qui vont ensemble. Épingles-en un, et les autres lignes se
          resserrent. Un mot barré mène à une impasse.
        </li>
      </ol>
      <p>
        Si rien ne convient, le solveur dit quelle ligne bloque, et pourquoi. Vérifie d’abord la réponse :
        c’est peut-être celle d’un autre jour.
      </p>
      <a class="button primary" href={solverHref('reverse')}>
        Ouvrir le solveur
      </a>
      <p class="quiet small">
        Tu cherches encore la réponse ? Le <a href={solverHref('guess')}>solveur Devine</a> travaille dans
        l’autre sens.
      </p>
    </>
  )
}
