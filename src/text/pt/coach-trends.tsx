import type { Habit } from '../../worker/guess-jobs.ts'
import type { Text } from '../text.ts'
import { counted, number, numberWord } from './grammar.ts'

const byHabit: Record<Habit, { fault: string; cure: string }> = {
  'ruled-out-place': {
    fault: 'Você põe uma letra em um lugar já descartado',
    cure: 'Mude a letra ↔ de lugar a cada vez: onde ela estava, não pode ser.',
  },
  'found-letter': {
    fault: 'Você ignora uma letra que já tinha achado',
    cure: 'Mantenha as letras ✓ e ↔, a não ser que restem várias palavras que só mudam em uma casa.',
  },
  'used-up-letter': {
    fault: 'Você repete uma letra depois do ×',
    cure: 'Olhe o teclado antes de enviar: letra esgotada desperdiça a casa.',
  },
  family: {
    fault: 'Você chuta palavras parecidas, uma por uma',
    cure: 'Com palavras como _ENTE, gaste uma linha testando várias das letras que faltam.',
  },
  'unlikely-answer': {
    fault: 'Você tenta palavras que servem, mas raramente são a resposta',
    cure: 'Deixe palavras raras e flexões incomuns para quando nada mais servir.',
  },
  risk: {
    fault: 'Você se arrisca a ficar sem linhas',
    cure: 'Antes de chutar, compare quantas palavras servem com quantas linhas restam.',
  },
  'idle-tile': {
    fault: 'Você gasta casas com letras raras ou repetidas',
    cure: 'Enquanto restam muitas palavras, jogue letras comuns, sem repetir.',
  },
  'untested-letter': {
    fault: 'Você deixa de testar uma letra decisiva',
    cure: 'Pense em algumas palavras que servem e teste as letras que as diferenciam.',
  },
  'coarse-split': {
    fault: 'Seus palpites deixam palavras demais juntas',
    cure: 'Das palavras que vêm à cabeça, jogue a que tem letras em comum com a maioria das outras.',
  },
  opener: {
    fault: 'Seu primeiro palpite descobre pouco',
    cure: 'Abra com letras comuns e diferentes, sem esquecer as consoantes.',
  },
}

/** A cost of half a guess or more. */
function roughly(guesses: number): string {
  const whole = Math.round(guesses)
  return guesses < 0.75
    ? 'cerca de meio palpite'
    : `cerca de ${numberWord(whole)} ${whole === 1 ? 'palpite' : 'palpites'}`
}

const YOURS = { skill: 'Sua técnica', luck: 'Sua sorte' }
const MOVED = { up: 'subiu', down: 'caiu' }

const inLast = (rounds: number) =>
  rounds === 1 ? 'na última partida' : `nas últimas ${number(rounds)} partidas`

export const trends = {
  label: 'Tendências',
  title: (score) => YOURS[score],
  tooFew: (needed) => `Poucas partidas para uma tendência: o mínimo é ${needed}.`,
  usualLuck: '50 é o normal.',
  form: ({ rounds, recent, before, direction }) =>
    `Últimas ${rounds} partidas: ${direction === 'steady' ? 'estável' : `${MOVED[direction]} ${Math.abs(recent - before)}`}. Antes: ${before}.`,
  chart: (score, rounds, least, most) => `${YOURS[score]} ${inLast(rounds)}, de ${least} a ${most}`,
  emptyChart: (score) => `${YOURS[score]}: nenhuma partida analisada ainda`,
  progress: 'Partidas analisadas',
  reviewing: (done, total) => `Analisadas: ${number(done)} de ${counted(total, 'partida')}`,
  reviewed: (rounds) =>
    `Com base em ${counted(rounds, 'partida')} do Adivinhe. Desafios avulsos e partidas com ajuda ficam de fora.`,
  failed: 'Algumas partidas não foram analisadas. Recarregue a página e tente de novo.',

  habits: {
    title: 'O que mais custa a você',
    byHabit,
    costliest: (habit, times, rounds, guesses) => (
      <>
        <b>{byHabit[habit].fault}:</b> {counted(times, 'vez', 'vezes')} {inLast(rounds)}. Isso custou{' '}
        {roughly(guesses)} no total.
      </>
    ),
    cost: roughly,
    thisRow: '← aqui',
    example: 'De uma partida sua',
    looking: 'Olhando suas partidas…',
    none: (rounds) => `Nenhum hábito se destaca ${inLast(rounds)}.`,
    tooFew: (needed, rounds) =>
      `É cedo: o mínimo é de ${needed} partidas, e você tem ${rounds}. Em qualquer análise, dá para jogar uma posição de novo.`,
  },

  openers: {
    title: 'Suas aberturas',
    rounds: (count) => counted(count, 'partida'),
    expected: (guesses) => `esperado: ${number(guesses, 1)}`,
    legend:
      'A barra é sua média de palpites, com a derrota valendo sete. A marca é a média do treinador depois dessa palavra.',
  },

  games: {
    title: 'Guardados de outros jogos',
    skill: (score) => <>técnica {score}</>,
    older: 'Ver anteriores',
  },
} satisfies Text['coach']['trends']
