import type { VNode } from 'preact'
import type { Word } from '../../../core/word.ts'
import { Example, Fold, pageHref, ScoredRow, solverHref } from '../../../pages/help/parts.ts'

const FESTA = 'festa' as Word

export function Coaching(): VNode {
  return (
    <>
      <Example answer={FESTA}>
        <ScoredRow guess={'testa' as Word} answer={FESTA} />
        <ScoredRow guess={'cobra' as Word} answer={FESTA} />
        <p class="example-remark">COBRA não pode vencer, mas testa CESTA, BESTA e RESTA de uma vez.</p>
      </Example>
      <p>
        <b>Técnica</b> avalia a sua escolha, dê no que der. O melhor palpite tira 100, e cada centésimo de
        palpite desperdiçado, na média, custa um ponto.
      </p>
      <p>
        <b>Sorte</b> avalia as pistas que vieram. Com 50, foram normais; com 90, nove em cada dez respostas
        dariam mais trabalho.
      </p>
      <p>
        O treinador não espia. Ele conta as <b>respostas prováveis</b>: as palavras que qualquer jogo justo
        poderia esconder, e não só as do Fivefold. Entram os plurais e as formas verbais mais usados, e
        palavras raras ficam de fora.
      </p>
      <a class="button primary" href={pageHref('coach')}>
        Abrir o treinador
      </a>
      <div>
        <Fold title="Ele analisa partidas de outro jogo?">
          <p>
            Sim. Dê ao treinador um print, que é lido neste aparelho, ou digite seus palpites. O jogo fica
            guardado para suas tendências e backups. Não mexe em sequências, e você pode removê-lo na própria
            análise. Se era o Wordle em inglês, toque em “Wordle de hoje”, e ele vale também nos seus grupos.
          </p>
        </Fold>
        <Fold title="O que são hábitos e exercícios?">
          <p>
            O treinador soma os palpites que cada tipo de deslize custou nas suas últimas 100 partidas e
            aponta o mais caro. “Jogar essa posição de novo” traz as mesmas linhas com outra resposta e diz no
            final se o seu palpite melhorou. Exercícios não entram nos números nem nas tendências. Desafios
            avulsos e partidas com ajuda não entram nas tendências.
          </p>
        </Fold>
        <Fold title="Posso compartilhar técnica e sorte?">
          <p>
            Uma análise compartilhada mostra quadradinhos e notas, sem nenhuma palavra. Para incluir as notas
            em todo resultado do Adivinhe, ative “Enviar técnica e sorte” nos{' '}
            <a href={pageHref('settings')}>Ajustes</a>.
          </p>
        </Fold>
        <Fold title="Travei em um jogo agora">
          <p>
            O <a href={solverHref('guess')}>buscador do Adivinhe</a> lista as palavras que batem com suas
            pistas e sugere o que jogar. Uma palavra que pode ofender só aparece se você pedir.
          </p>
        </Fold>
      </div>
    </>
  )
}
