import type { VNode } from 'preact'
import { score } from '../../../core/score.ts'
import type { Word } from '../../../core/word.ts'
import { Example, solverHref, WantedRow, WordsBehind } from '../../../pages/help/parts.ts'

const FESTA = 'festa' as Word

export function ReverseSolver(): VNode {
  const clues = score('falta' as Word, FESTA)
  return (
    <>
      <Example answer={FESTA}>
        <WantedRow label="A linha de um amigo" clues={clues} answer={FESTA} />
        <p class="example-remark">
          <WordsBehind language="pt" answer={FESTA} clues={clues} />
        </p>
      </Example>
      <p>Alguém mandou uma grade de quadradinhos. Quais foram os palpites?</p>
      <ol>
        <li>Digite a resposta.</li>
        <li>Cole a grade, ou a conversa toda. Você também pode pintar as casas com toques.</li>
        <li>Cada linha lista as palavras que dão suas pistas, a começar pelas mais comuns.</li>
        <li>
          Escolha Difícil ou Radical para ver palavras que combinam entre si. Fixe uma, e as outras linhas
          encolhem. Palavra riscada leva a um beco sem saída.
        </li>
      </ol>
      <p>
        Se nada servir, o buscador diz em que linha, e por quê. Confira primeiro a resposta: pode ser a de
        outro dia.
      </p>
      <a class="button primary" href={solverHref('reverse')}>
        Abrir o buscador do Reverso
      </a>
      <p class="quiet small">
        Ainda procura a resposta? O <a href={solverHref('guess')}>buscador do Adivinhe</a> faz o caminho
        contrário.
      </p>
    </>
  )
}
