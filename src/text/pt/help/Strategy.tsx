import type { VNode } from 'preact'
import { Fold, PercentBars, practiceHref, WorkedPuzzle } from '../../../pages/help/parts.ts'
import { counted } from '../grammar.ts'
import figures from './strategy-figures.json'
import { WORKED_PUZZLE } from './worked-puzzle.ts'

export function Strategy(): VNode {
  const { puzzles, attempts, rows, finished, rescued } = figures
  return (
    <>
      <WorkedPuzzle puzzle={WORKED_PUZZLE} counts={figures.worked} />

      <h2>1. Comece perto da resposta</h2>
      <p>
        A última linha é a que aceita menos palavras em {rows.lastIsTightest}% dos desafios. Em geral, ela
        aceita {counted(rows.wordsInLast, 'palavra comum', 'palavras comuns')}, contra {rows.wordsInFirst} na
        linha de cima.
      </p>

      <h2>2. Vá subindo</h2>
      <p>Um descuido lá em cima pode descartar as poucas palavras de baixo. No Livre, a ordem não importa.</p>
      <PercentBars
        title="Resolvidos sem cair em um beco"
        percents={{
          'Difícil, subindo': finished.hard.upwards,
          'Difícil, descendo': finished.hard.downwards,
          'Radical, subindo': finished.strict.upwards,
          'Radical, descendo': finished.strict.downwards,
        }}
      />

      <h2>3. Travou? Troque uma palavra</h2>
      <p>
        Não limpe o quadro. Para quem vai subindo, trocar uma palavra destrava a linha em {rescued.byAnyRow}%
        das vezes. Tente primeiro a linha logo abaixo: só ela já resolve em {rescued.byRowBelow}% das vezes.
      </p>
      <a class="button primary" href={practiceHref('reverse')}>
        Treinar o Reverso
      </a>
      <Fold title="De onde vêm esses números?">
        <p>
          Um programa criou {puzzles} desafios de Treino em cada nível e jogou cada um {attempts} vezes em
          cada sentido. Ele conhecia todas as palavras comuns, sorteava uma entre as que serviam e nunca
          planejava. Suas chances serão outras.
        </p>
      </Fold>
    </>
  )
}
