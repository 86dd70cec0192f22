import type { Text } from '../text.ts'
import { numberWord, remaining } from './grammar.ts'
import { names } from './names.ts'

export const guess = {
  note: {
    absentMeans: '×: não está na palavra, ou já se esgotou.',
    rule: (rule) => `Regra ${names.rule[rule]}.`,
    task: 'Ache a palavra em seis palpites.',
    askWhy: 'Toque em uma casa e veja por quê.',
    unlisted: 'Esta palavra secreta não está na lista. Pode ser um nome ou uma gíria.',
  },

  heard: {
    left: (guesses) => `${remaining(guesses, 'palpite')}.`,
    won: (guesses) => `Acertou em ${guesses}.`,
    lost: (answer) => `Acabaram os palpites. A palavra era ${answer}.`,
  },

  result: {
    won: (guesses, hadHelp) =>
      `Acertou ${guesses === 1 ? 'de primeira' : `em ${numberWord(guesses)}`}${hadHelp ? ', com ajuda' : ''}`,
    lost: (answer) => `Era ${answer}`,
    askCoach: 'Ver análise',
  },

  myGuesses: {
    title: 'Desafiar alguém',
    about:
      'A pessoa vê suas pistas e a resposta e procura palavras que sirvam. Seus palpites de verdade aparecem no final.',
    hidden: 'Enquanto este Diário estiver aberto, fica oculto para quem ainda não o terminou.',
  },
} satisfies Text['guess']
