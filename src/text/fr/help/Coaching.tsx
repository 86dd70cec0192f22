import type { VNode } from 'preact'
import type { Word } from '../../../core/word.ts'
import { Example, Fold, pageHref, ScoredRow, solverHref } from '../../../pages/help/parts.ts'

const POULE = 'poule' as Word

export function Coaching(): VNode {
  return (
    <>
      <Example answer={POULE}>
        <ScoredRow guess={'boule' as Word} answer={POULE} />
        <ScoredRow guess={'forme' as Word} answer={POULE} />
        <p class="example-remark">FORME ne peut pas gagner, mais teste d’un coup FOULE, ROULE et MOULE.</p>
      </Example>
      <p>
        Le <b>talent</b> juge ton choix, quel qu’en soit le résultat. Le meilleur essai vaut 100, et chaque
        centième d’essai perdu en moyenne coûte un point.
      </p>
      <p>
        La <b>chance</b> juge les indices que tu as reçus. À 50, ils étaient ordinaires ; à 90, neuf réponses
        sur dix t’auraient laissé plus de travail.
      </p>
      <p>
        Le coach ne triche pas. Il compte les <b>réponses probables</b> : les mots que tout jeu équitable
        pourrait cacher, pas seulement ceux de Fivefold. En français, les pluriels et les formes conjuguées
        courantes en font partie, mais pas les mots rares.
      </p>
      <a class="button primary" href={pageHref('coach')}>
        Ouvrir le coach
      </a>
      <div>
        <Fold title="Peut-il analyser une partie jouée ailleurs ?">
          <p>
            Oui. Donne au coach une capture d’écran, lue sur cet appareil, ou tape tes essais. La partie est
            gardée pour tes tendances et tes sauvegardes. Elle ne touche à aucune série, et tu peux la
            supprimer depuis son analyse. Touche « Wordle du jour », et elle compte aussi dans tes groupes.
          </p>
        </Fold>
        <Fold title="Habitudes et exercices, c’est quoi ?">
          <p>
            Le coach additionne les essais que chaque type d’erreur t’a coûtés sur tes 100 dernières parties,
            et te dit lequel pèse le plus. « Rejouer ce coup » te redonne les mêmes lignes avec une autre
            réponse, puis te dit si ton essai suivant était meilleur. Les exercices ne comptent ni dans les
            stats ni dans les tendances. Les défis perso et les parties jouées avec de l’aide ne comptent pas
            dans les tendances.
          </p>
        </Fold>
        <Fold title="Puis-je partager mon talent et ma chance ?">
          <p>
            Une analyse partagée montre des carrés et des chiffres, mais aucun mot. Pour les ajouter à tous
            tes résultats de Devine, active « Partager talent et chance » dans les{' '}
            <a href={pageHref('settings')}>Réglages</a>.
          </p>
        </Fold>
        <Fold title="Je sèche en pleine partie">
          <p>
            Le <a href={solverHref('guess')}>solveur Devine</a> liste les mots qui respectent tes indices, et
            te conseille quoi jouer. Un mot qui peut choquer ne s’affiche que si tu le demandes.
          </p>
        </Fold>
      </div>
    </>
  )
}
