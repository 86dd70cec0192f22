import type { VNode } from 'preact'
import type { Word } from '../../../core/word.ts'
import {
  Example,
  Fold,
  helpHref,
  Mark,
  pageHref,
  ReportButton,
  ScoredRow,
} from '../../../pages/help/parts.ts'

const POMME = 'pomme' as Word

export function Questions(): VNode {
  return (
    <div>
      <Fold title="Une lettre peut-elle se répéter ?">
        <p>Oui. Et en trouver une n’exclut pas qu’il y en ait une seconde.</p>
        <Example answer={POMME}>
          <ScoredRow guess={'monde' as Word} answer={POMME} />
          <p class="example-remark">MONDE trouve un M. Rien ne te dit que POMME en a un autre.</p>
        </Example>
      </Fold>
      <Fold title="Pourquoi la même lettre a-t-elle deux indices différents ?">
        <p>
          Ton essai en contient peut-être plus que la réponse, et celles qui sont en trop reçoivent{' '}
          <Mark clue="absent" />. Voir <a href={helpHref('repeated-letters')}>Lettres répétées</a>.
        </p>
      </Fold>
      <Fold title="Et les accents ?">
        <p>
          Ils ne comptent pas : É, È et Ê sont des E, Ç est un C, et Œ s’écrit OE, sur deux cases. La réponse
          s’affiche avec ses accents.
        </p>
      </Fold>
      <Fold title="Pourquoi mon mot est-il refusé ?">
        <p>
          Tu l’as peut-être très bien écrit. Il manque à la liste des formes rares ou régionales, et la
          plupart des noms propres. Touche « Signaler » à côté du refus pour le demander.
        </p>
        <p>Les modes Difficile et Strict refusent aussi un mot qui ignore un indice, et disent lequel.</p>
      </Fold>
      <Fold title="Que coûte un mauvais mot ?">
        <p>
          Un de tes six essais. Un mot refusé ne coûte rien. Dans À l’envers, tu essaies autant de fois que tu
          veux.
        </p>
      </Fold>
      <Fold title="La réponse peut-elle être un pluriel ?">
        <p>
          Les réponses de Fivefold sont des mots courants, pas des pluriels comme CHATS ni des formes
          conjuguées comme AVONS. Tu peux quand même les jouer, et le défi d’un ami peut cacher n’importe
          quoi.
        </p>
      </Fold>
      <Fold title="Comment corser le jeu ?">
        <p>
          Choisis Difficile ou Strict dans les <a href={pageHref('settings')}>Réglages</a>, avant ton premier
          essai. Ce sont les mêmes <a href={helpHref('reverse')}>règles que dans À l’envers</a>. Un résultat
          partagé porte * en Difficile et ** en Strict.
        </p>
      </Fold>
      <Fold title="Comment progresser ?">
        <p>
          Après une partie de Devine, touche « L’avis du coach ». Il distingue le talent de la chance, et te
          montre un meilleur mot. Avec le temps, <a href={helpHref('coach')}>le coach</a> repère aussi
          l’habitude qui te coûte le plus.
        </p>
      </Fold>
      <Fold title="Pourquoi le défi ne change-t-il pas à minuit ?">
        <p>
          Le défi du jour suit la date UTC, pour que tout le monde ait le même. Regarde{' '}
          <a href={helpHref('daily')}>quand il change chez toi</a>.
        </p>
      </Fold>
      <Fold title="Comment changer de langue ?">
        <p>
          Choisis-la sous « Langue » dans les <a href={pageHref('settings')}>Réglages</a>, et les mots à
          deviner changent avec elle. Pour les choisir à part, ouvre « Jouer avec les mots d’une autre
          langue ». Les mots de chaque langue ont leurs défis, leurs stats et leurs séries.
        </p>
      </Fold>
      <Fold title="Ça marche hors ligne ?">
        <p>Oui, tout, dès que « Prêt hors ligne » s’est affiché à ta première visite.</p>
      </Fold>
      <Fold title="Un mot ou un indice semble faux. À qui le dire ?">
        <p>
          Dans une partie de Devine, touche la case, puis le drapeau. Ou écris-nous d’ici. Tu vois tout le
          contenu d’un signalement avant son envoi.
        </p>
        <ReportButton report={{ kind: 'contact' }}>Faire un signalement</ReportButton>
      </Fold>
    </div>
  )
}
