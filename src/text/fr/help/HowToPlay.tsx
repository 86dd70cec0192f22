import type { VNode } from 'preact'
import type { Word } from '../../../core/word.ts'
import { AskWhy, ClueKey, HOME, helpHref, pageHref, practiceHref } from '../../../pages/help/parts.ts'

export function HowToPlay(): VNode {
  return (
    <>
      <AskWhy answer={'livre' as Word} guesses={['fille', 'livre'] as Word[]} />
      <ClueKey details={{ absent: 'Pas dans le mot, ou épuisée.' }} />
      <a class="button primary" href={HOME}>
        Jouer au défi du jour
      </a>
      <p>
        Tape un mot qui remplit la ligne, sans te soucier des accents, puis appuie sur Entrée. Un mauvais mot
        coûte un essai ; un mot refusé ne coûte rien.
      </p>
      <p>
        Tout le monde a le même <a href={helpHref('daily')}>défi du jour</a>, et d’autres t’attendent dans{' '}
        <a href={pageHref('today')}>Accueil</a>. En <a href={practiceHref('guess')}>Illimité</a>, tu joues
        autant que tu veux. Ton historique reste sur cet appareil, dans les{' '}
        <a href={pageHref('stats')}>Stats</a>.
      </p>
    </>
  )
}
