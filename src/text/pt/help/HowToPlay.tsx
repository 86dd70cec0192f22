import type { VNode } from 'preact'
import type { Word } from '../../../core/word.ts'
import { AskWhy, ClueKey, HOME, helpHref, pageHref, practiceHref } from '../../../pages/help/parts.ts'

export function HowToPlay(): VNode {
  return (
    <>
      <AskWhy answer={'chave' as Word} guesses={['causa', 'chave'] as Word[]} />
      <ClueKey details={{ absent: 'Não está na palavra, ou não sobrou outra.' }} />
      <a class="button primary" href={HOME}>
        Jogar o desafio de hoje
      </a>
      <p>
        Digite uma palavra que preencha a linha e aperte Enter. Errar gasta uma tentativa; palavra recusada
        não gasta nada. Acentos e cedilha aparecem sozinhos e não contam nas pistas.
      </p>
      <p>
        O <a href={helpHref('daily')}>Diário</a> é o mesmo para todo mundo, e há mais desafios em{' '}
        <a href={pageHref('today')}>Hoje</a>. O <a href={practiceHref('guess')}>Treino</a> não tem limite. Seu
        histórico fica neste aparelho, no <a href={pageHref('stats')}>Placar</a>.
      </p>
    </>
  )
}
