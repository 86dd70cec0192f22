import type { VNode } from 'preact'
import type { Word } from '../../../core/word.ts'
import {
  AnyPair,
  EveryTile,
  Fold,
  Mark,
  MistakeShown,
  Symbols,
  TwoPasses,
} from '../../../pages/help/parts.ts'
import { MISTAKES } from './mistakes.ts'

const TERRA = 'terra' as Word
const ERRAR = 'errar' as Word

export function RepeatedLetters(): VNode {
  return (
    <>
      <EveryTile guess={'causa' as Word} answer={'chave' as Word} />
      <p>
        Cada letra da resposta só é usada uma vez. CHAVE tem um A, então o segundo A de CAUSA recebe{' '}
        <Mark clue="absent" />. TERRA tem duas letras R, e ERRAR pede três:
      </p>
      <EveryTile guess={ERRAR} answer={TERRA} />

      <h2>Duas etapas</h2>
      <p>
        Primeiro, toda letra no lugar certo recebe <Mark clue="correct" />. Depois as outras, da esquerda para
        a direita, recebem <Mark clue="present" /> enquanto houver letra sobrando.
      </p>
      <TwoPasses guess={ERRAR} answer={TERRA} />

      <h2>Sua vez</h2>
      <AnyPair language="pt" answer={'massa' as Word} guess={'essas' as Word} />

      <h2>Quatro erros comuns</h2>
      <p>Cada um é um jeito errado de calcular as pistas. Abra e veja onde falha.</p>
      <div>
        {MISTAKES.map((mistake) => (
          <Fold key={mistake.name} title={<Symbols>{mistake.name}</Symbols>}>
            <MistakeShown {...mistake} />
          </Fold>
        ))}
      </div>
    </>
  )
}
