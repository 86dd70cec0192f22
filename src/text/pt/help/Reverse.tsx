import type { VNode } from 'preact'
import type { Word } from '../../../core/word.ts'
import { dailyHref, FitTheRow, lastLevel, Mark, RuleTrial, Symbols } from '../../../pages/help/parts.ts'

const PRATO = 'prato' as Word

export function Reverse(): VNode {
  return (
    <>
      <FitTheRow answer={PRATO} fitting={'prazo' as Word} choices={['plano', 'prazo', 'prado'] as Word[]} />
      <p>
        Preencha cada linha com uma palavra que dê exatamente aquelas pistas. Qualquer uma que sirva está
        certa, e muitas vezes há mais de uma.
      </p>
      <ul>
        <li>
          Digite a palavra, ou só as letras que faltam, e aperte Enter. Toque em qualquer linha para preencher
          ou trocar.
        </li>
        <li>Palavra que não serve não custa nada.</li>
        <li>
          Travou? A dica confere suas linhas, depois dá uma letra, depois uma palavra. Ainda vale como
          vitória.
        </li>
        <li>Desistir mostra uma solução e conta como derrota.</li>
        <li>
          Resolver sem dicas dá uma estrela e pode ser seu melhor tempo. Toque no relógio para ocultá-lo.
        </li>
        <li>A raridade vai de 0, para as palavras mais comuns, a 100. Palavras de dicas não contam.</li>
      </ul>

      <h2>Três níveis</h2>
      <p>Cada um é uma regra sobre o que pode vir abaixo de uma linha.</p>
      <ul>
        <li>
          <b>Livre:</b> qualquer palavra que ainda não esteja no quadro.
        </li>
        <li>
          <b>Difícil:</b> além disso, mantenha cada <Mark clue="correct" /> no lugar e use toda letra achada.
        </li>
        <li>
          <b>Radical:</b> como o Difícil, mas letra descartada não volta, e letra <Mark clue="present" /> tem
          de mudar de lugar. O número na tecla é a linha que a gastou.
        </li>
      </ul>
      <RuleTrial answer={PRATO} first={'gesto' as Word} choices={['muito', 'certo', 'praia'] as Word[]} />
      <p>Há um Diário em cada nível, e vencer qualquer um mantém sua sequência.</p>

      <h2>
        <Symbols>Um × não proíbe a letra</Symbols>
      </h2>
      <p>
        <Mark clue="absent" /> quer dizer que não sobrou dessa letra para aquela casa. Por isso ela pode ter
        uma letra da resposta, se outras casas já a esgotaram. Repare no R:
      </p>
      <FitTheRow
        answer={'terra' as Word}
        fitting={'errar' as Word}
        choices={['serra', 'errar', 'regra'] as Word[]}
      />
      <a class="button primary" href={dailyHref(lastLevel())}>
        Jogar o Reverso de hoje
      </a>
    </>
  )
}
