import type { VNode } from 'preact'
import { score } from '../../../core/score.ts'
import type { Word } from '../../../core/word.ts'
import { Example, makerHref, pageHref, TileBoard, WantedRow } from '../../../pages/help/parts.ts'
import { and, caps } from '../grammar.ts'

const PRAIA = 'praia' as Word
const GUESSES = ['letra', 'prato'] as Word[]

export function Making(): VNode {
  return (
    <>
      <section class="card stack">
        <h2>Uma palavra para adivinhar</h2>
        <p>
          Escolha cinco letras quaisquer, até um nome. Se quiser, inclua uma dica e seu nome para o começo, e
          uma mensagem para o final. A palavra não aparece no link.
        </p>
        <a class="button primary" href={makerHref('guess')}>
          Criar um Adivinhe
        </a>
      </section>
      <section class="card stack">
        <h2>Uma grade para reverter</h2>
        <p>
          Informe a resposta. Depois pinte as casas, digite palavras ou cole uma grade. O link só sai quando
          há solução.
        </p>
        <a class="button primary" href={makerHref('reverse')}>
          Criar um Reverso
        </a>
      </section>

      <h2>Para uma turma</h2>
      <p>
        Toque em “QR code”, abaixo do link. Ele ocupa a tela e esconde sua palavra, então abra antes de ligar
        o projetor.
      </p>

      <h2>Desafiar alguém</h2>
      <p>Com um toque, uma partida terminada do Adivinhe vira um Reverso.</p>
      <Example answer={PRAIA}>
        <TileBoard label="O que a outra pessoa vê">
          {GUESSES.map((guess, row) => (
            <WantedRow key={guess} label={`Linha ${row + 1}`} clues={score(guess, PRAIA)} answer={PRAIA} />
          ))}
        </TileBoard>
        <p class="example-remark">
          A outra pessoa só vê isto. No final, descobre que você jogou {and(GUESSES.map(caps))}.
        </p>
      </Example>

      <h2>Recebeu um link?</h2>
      <p>
        Toque nele, ou copie e toque em <a href={pageHref('open')}>Colar</a>. O desafio inteiro vai dentro do
        link, e nada é enviado a um servidor. Essas partidas são salvas, mas não mexem na sua sequência.
      </p>
    </>
  )
}
