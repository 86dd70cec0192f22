import type { VNode } from 'preact'
import { BOARD_COUNTS, guessesAllowed } from '../../../core/boards-round.ts'
import type { Word } from '../../../core/word.ts'
import { dailyHref, Example, ScoredRow, Symbols } from '../../../pages/help/parts.ts'
import { or } from '../grammar.ts'
import { names } from '../names.ts'

const GUESS = 'prato' as Word
const ANSWERS = ['chave', 'porta'] as Word[]

export function SeveralBoards(): VNode {
  return (
    <>
      <p>
        São duas, quatro ou oito palavras escondidas, cada uma no seu quadro, e você tem{' '}
        {or(BOARD_COUNTS.map(guessesAllowed))} palpites para achar todas. Cada palpite vale em todos os
        quadros ainda abertos, então a mesma palavra dá pistas diferentes:
      </p>
      {ANSWERS.map((answer) => (
        <Example key={answer} answer={answer}>
          <ScoredRow guess={GUESS} answer={answer} />
        </Example>
      ))}
      <h2>Como ler a tela</h2>
      <ul>
        <li>
          <Symbols>
            Cada tecla tem uma marca para cada quadro aberto, na ordem dos quadros. Onde não cabem ✓, ↔ e ×,
            aparecem uma barra, um losango e um ponto.
          </Symbols>
        </li>
        <li>
          Toque em um quadro, ou no número dele no alto, e as teclas mostram só esse quadro. Toque no número
          de novo para ver todos. As setas para cima e para baixo fazem o mesmo.
        </li>
        <li>
          As letras já encaixadas aparecem clarinhas na linha em que você digita. As que falta encaixar ficam
          no canto do quadro.
        </li>
        <li>Um quadro resolvido se recolhe até o fim da partida.</li>
      </ul>
      <h2>Para jogar bem</h2>
      <p>
        Cada resposta exige um palpite só dela, então sobram cinco. Gaste dois com letras comuns, depois
        resolva o quadro mais adiantado: a palavra dele traz pistas para os outros. Quando tiver certeza de
        uma palavra, jogue logo.
      </p>
      <p>Difícil e Radical não valem aqui. Cada formato tem seu Diário, sua sequência e seus números.</p>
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
