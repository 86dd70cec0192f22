import type { Text } from '../text.ts'
import { and, caps, or } from './grammar.ts'
import { names } from './names.ts'

export const reverseWarmUp = {
  offer: 'Aquecer',
  newToReverse: 'Primeira vez?',
  newToRule: (rule) => `Primeira vez no ${names.rule[rule]}?`,
  gist: { hard: 'Letra achada continua.', strict: 'Letra descartada não volta.' },
  title: 'Aquecimento',
  notSaved: 'Não fica salvo',
  board: 'Quadro de aquecimento',
  skip: 'Pular o aquecimento',
  next: (rule) => `Próximo: regra ${names.rule[rule]}`,
  playPuzzle: 'Jogar o desafio',
  tryWord: (word) => `Tente ${caps(word)}.`,
  anyRow: 'Ache uma palavra que dê estas pistas.',

  free: {
    oneLetter: (answer) =>
      `A resposta é ${caps(answer)}, e as letras ✓ já vêm dadas. Digite uma letra que forme outra palavra, e Enter.`,
    present: (answer, letters, example) =>
      `O ↔\uFE0E pede uma letra de outro lugar de ${caps(answer)}: ${or(letters.map(caps))}. ${caps(example)} serve.`,
    absent: (answer, example) =>
      `Cinco × pedem uma palavra sem nenhuma letra de ${caps(answer)}, como ${caps(example)}.`,
    moral:
      'O Reverso é isso: uma palavra por linha, em qualquer ordem. Difícil e Radical põem regras entre as linhas.',
  },
  hard: {
    below: (standing, found, refused) =>
      `${caps(standing)} achou o ${caps(found)}, que toda linha abaixo deve usar. ${caps(refused)} dá estas pistas: veja se o Difícil aceita.`,
    above: (refused) =>
      `Vale para cima também: esta linha só pode achar uma letra que as de baixo têm. Tente ${caps(refused)}.`,
    moral:
      'O Difícil é isso: letra achada em uma linha aparece em todas abaixo. Combine suas letras ↔\uFE0E.',
  },
  strict: {
    spent: (standing, spent, letter, refused) =>
      `Letra descartada não volta! ${caps(standing)} gastou ${and(spent.map(caps))}. Digite ${caps(letter)} para formar ${caps(refused)}, e veja.`,
    unspent: 'Agora, cinco letras × que nenhuma linha gastou. O número na tecla é a linha que a gastou.',
    moral:
      'O Radical é isso: letra descartada sai, letra achada fica, e o ↔\uFE0E muda de lugar. Comece pelas linhas apertadas.',
  },
} satisfies Text['reverseWarmUp']
