import type { VNode } from 'preact'
import type { Word } from '../../../core/word.ts'
import { dailyHref, FitTheRow, lastLevel, Mark, RuleTrial, Symbols } from '../../../pages/help/parts.ts'

const ROUTE = 'route' as Word

export function Reverse(): VNode {
  return (
    <>
      <FitTheRow answer={ROUTE} fitting={'doute' as Word} choices={['porte', 'doute', 'toute'] as Word[]} />
      <p>
        Remplis chaque ligne avec un mot qui donne exactement ses indices. Tout mot qui convient est bon : il
        y en a donc souvent plusieurs.
      </p>
      <ul>
        <li>
          Tape un mot, ou seulement les lettres qui manquent, puis appuie sur Entrée. Touche une ligne pour la
          remplir ou la changer.
        </li>
        <li>Un mot qui ne convient pas ne coûte rien.</li>
        <li>
          Tu sèches ? Un joker vérifie tes lignes, puis donne une lettre, puis un mot. Ça reste une victoire.
        </li>
        <li>Abandonner montre une solution, et compte comme une défaite.</li>
        <li>
          Sans joker, tu gagnes une étoile et tu peux battre ton record. Touche le chrono pour le masquer.
        </li>
        <li>
          La rareté va de 0, pour les mots les plus courants, à 100. Les mots des jokers ne comptent pas.
        </li>
      </ul>

      <h2>Trois niveaux</h2>
      <p>Chacun dit ce qui peut venir sous une ligne.</p>
      <ul>
        <li>
          <b>Libre :</b> tout mot qui n’est pas déjà sur la grille.
        </li>
        <li>
          <b>Difficile :</b> en plus, chaque <Mark clue="correct" /> reste à sa place, et toute lettre trouvée
          doit servir.
        </li>
        <li>
          <b>Strict :</b> comme Difficile, mais une lettre exclue ne revient pas, et une lettre{' '}
          <Mark clue="present" /> doit changer de place. Le chiffre d’une touche est la ligne qui l’a exclue.
        </li>
      </ul>
      <RuleTrial answer={ROUTE} first={'liste' as Word} choices={['faute', 'piste', 'bravo'] as Word[]} />
      <p>Chaque niveau a son défi du jour, et une seule victoire suffit à prolonger ta série.</p>

      <h2>
        <Symbols>Un × n’interdit pas une lettre</Symbols>
      </h2>
      <p>
        <Mark clue="absent" /> veut dire qu’il ne reste aucun exemplaire pour cette case. Elle peut donc
        contenir une lettre de la réponse, si d’autres cases l’ont épuisée. Regarde les E :
      </p>
      <FitTheRow
        answer={'terre' as Word}
        fitting={'eleve' as Word}
        choices={['genre', 'eleve', 'ecole'] as Word[]}
      />
      <a class="button primary" href={dailyHref(lastLevel())}>
        Jouer au défi du jour
      </a>
    </>
  )
}
