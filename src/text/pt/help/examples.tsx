import type { Text } from '../../text.ts'
import { counted, number, ordinal } from '../grammar.ts'
import { names } from '../names.ts'

export const examples = {
  label: 'Exemplo, só do Fivefold',
  answerIs: (answer) => (
    <>
      A resposta é <b>{answer}</b>
    </>
  ),
  clueInSentence: (clue) => names.clue[clue].toLowerCase(),
  colours: { correct: '(verde)', present: '(amarelo)', absent: '(cinza)' },
  contrastColours: { correct: '(laranja)', present: '(azul)', absent: '(cinza)' },
  stepper: { back: 'Voltar', next: 'Avançar', again: 'De novo' },

  askWhy: {
    board: 'Palpites de exemplo',
    prompt: 'Cada palpite dá cinco pistas. Toque em uma casa e veja por quê.',
  },

  anyPair: {
    answer: 'Resposta',
    guess: 'Palpite',
    prompt: 'Ponha cinco letras em cada campo. Não precisam formar uma palavra.',
    stepThrough: 'Ver passo a passo',
    report: 'Avisar de erro na pista',
  },

  twoPasses: {
    copies: 'As letras da resposta',
    used: ', usada',
    startTitle: 'Cinco letras para distribuir',
    start: 'Cada letra da resposta é usada uma vez. Toque em Avançar e acompanhe.',
    passes: { 1: 'Etapa 1: lugares certos', 2: 'Etapa 2: o resto, a partir da esquerda' },
    step(position, letter, clue, isInAnswer) {
      const finding = {
        correct: `coincide e usa esse ${letter}`,
        present: `acha um ${letter} livre e fica com ele`,
        absent: isInAnswer ? `chega tarde: não sobrou nenhum ${letter}` : `não acha nenhum ${letter}`,
      }
      return `A ${ordinal(position)} casa ${finding[clue]}. ${names.clue[clue]}.`
    },
  },

  mistake: { wrong: 'Errado', right: 'Certo', wrongRow: (guess) => `${guess}, com as pistas erradas` },

  fitTheRow: {
    wants: 'A linha pede',
    wantedRow: 'As pistas pedidas',
    earns: 'Sua palavra dá',
    emptyRow: 'Ainda sem palavra',
    choose: 'Teste uma palavra',
    prompt: 'Qual destas serve? Toque para testar.',
    fits: (word) => `${word} serve! Todas as pistas batem.`,
    doesNotFit: (word) => `${word} não serve.`,
  },

  ruleTrial: { board: 'Duas linhas', choose: 'Segunda linha', allowed: 'Vale.' },

  wordsBehind: (count, shown) => (
    <>
      <b>{counted(count, 'palavra')}:</b> {shown.join(', ')}
      {count > shown.length && ` e mais ${number(count - shown.length)}`}
    </>
  ),

  worked: { board: 'O desafio passo a passo', row: (row) => `Linha ${row}`, left: ' no total' },
} satisfies Text['help']['examples']
