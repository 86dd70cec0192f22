import type { VNode } from 'preact'
import type { Word } from '../../../core/word.ts'
import { AskWhy, ClueKey, pageHref } from '../../../pages/help/parts.ts'

export function WordsAndClues(): VNode {
  return (
    <>
      <AskWhy answer={'plage' as Word} guesses={['salut', 'appel', 'plage'] as Word[]} />
      <ClueKey
        details={{
          correct: 'La réponse a cette lettre, à cette place.',
          present: 'La réponse a cette lettre, mais ailleurs.',
          absent: 'La réponse n’a pas cette lettre, ou tes autres cases en ont pris tous les exemplaires.',
        }}
      />
      <p class="quiet small">
        On dit souvent vert, jaune et gris. Avec le contraste élevé, dans les{' '}
        <a href={pageHref('settings')}>Réglages</a>, c’est orange, bleu et gris. Les symboles, eux, ne
        changent jamais.
      </p>
      <h2>Saisir un mot</h2>
      <ol>
        <li>Remplis la ligne : touche les lettres, ou tape-les au clavier. Les accents ne comptent pas.</li>
        <li>Appuie sur Entrée. D’ici là, la touche d’effacement retire une lettre.</li>
        <li>Lis les indices, et recommence. Tu as six essais.</li>
      </ol>
      <p>
        Chaque touche montre le meilleur indice reçu par sa lettre. Un mot trop court, ou absent de la liste,
        ne coûte aucun essai.
      </p>
    </>
  )
}
