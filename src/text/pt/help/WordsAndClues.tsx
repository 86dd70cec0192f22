import type { VNode } from 'preact'
import type { Word } from '../../../core/word.ts'
import { AskWhy, ClueKey, pageHref } from '../../../pages/help/parts.ts'

export function WordsAndClues(): VNode {
  return (
    <>
      <AskWhy answer={'prato' as Word} guesses={['letra', 'arara', 'prato'] as Word[]} />
      <ClueKey
        details={{
          correct: 'A resposta tem esta letra, bem aqui.',
          present: 'A resposta tem esta letra, em outra casa.',
          absent: 'A resposta não tem esta letra, ou suas outras casas já usaram todas.',
        }}
      />
      <p class="quiet small">
        Quase todo mundo diz verde, amarelo e cinza. Com Alto contraste, nos{' '}
        <a href={pageHref('settings')}>Ajustes</a>, ficam laranja, azul e cinza. Os símbolos nunca mudam.
      </p>
      <h2>Como enviar uma palavra</h2>
      <ol>
        <li>Preencha a linha: toque nas letras ou use um teclado.</li>
        <li>Aperte Enter. Até lá, dá para apagar letras.</li>
        <li>Leia as pistas e tente de novo. São seis tentativas.</li>
      </ol>
      <p>
        Cada tecla mostra a melhor pista que sua letra já deu. Palavra curta demais, ou fora da lista, não
        gasta tentativa.
      </p>
    </>
  )
}
