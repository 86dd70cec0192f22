import type { Filling } from '../../../core/reverse-round.ts'
import type { Rule } from '../../../core/rules.ts'
import type { Word } from '../../../core/word.ts'

/** Words with spaces between, and a dash for an empty row. */
const filling = (words: string): Filling =>
  words.split(' ').map((word) => (word === '-' ? undefined : (word as Word)))

export const WORKED_PUZZLE = {
  answer: 'barco' as Word,
  rule: 'strict' as Rule,
  solution: ['ajuda', 'total', 'vamos', 'banco'] as Word[],
  steps: [
    {
      filling: filling('- - - -'),
      text: 'Um desafio Radical. Os números contam as palavras comuns que ainda servem em cada linha. Comece por baixo.',
    },
    { filling: filling('- - - banco'), text: 'A última linha diz BA_CO. A única palavra comum é BANCO.' },
    {
      filling: filling('- - saiba banco'),
      text: 'SAIBA serve na linha 3. Mas agora a linha 2 só pode achar A e B, e não sobra palavra comum. Beco sem saída.',
    },
    {
      filling: filling('- - vamos banco'),
      text: 'Não precisa recomeçar. Troque SAIBA por VAMOS, que acha A e O, e a linha 2 se abre.',
    },
    {
      filling: filling('- total vamos banco'),
      text: 'TOTAL põe O e A em lugares novos. Não mexe em V, M, S nem N, que as linhas de baixo usam.',
    },
    {
      filling: filling('ajuda total vamos banco'),
      text: 'Na linha de cima ainda há opções. AJUDA, e está resolvido.',
    },
  ],
}
