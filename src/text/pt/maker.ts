import type { Text } from '../text.ts'
import { feminineNumber, remaining } from './grammar.ts'

const FIELDS = { clue: 'A dica', maker: 'O nome', message: 'A mensagem' }

export const maker = {
  title: 'Criar um Adivinhe',
  lead: (shortest, longest) =>
    `Escolha uma palavra de ${shortest < longest ? `${feminineNumber(shortest)} a ` : ''}${feminineNumber(longest)} letras para alguém adivinhar. Ela não aparece no link.`,
  secretWord: 'Palavra secreta',
  extras: 'Incluir dica, nome ou mensagem',
  labels: { clue: 'Dica (opcional)', maker: 'Seu nome (opcional)', message: 'Mensagem (opcional)' },
  shownAtStart: 'Aparece desde o começo.',
  shownAtEnd: 'Aparece no fim da partida.',
  charactersLeft: (left) => `${remaining(left, 'caractere')}.`,
  tooLong: (field, limit, length) =>
    `${FIELDS[field]} pode ter até ${limit} caracteres, e está com ${length}.`,
  noLinkYet: 'Seu link vai aparecer aqui, para enviar ou mostrar como QR code.',
  listed: (word) => `Seu link é de ${word}: ${feminineNumber(word.length)} letras, seis palpites.`,
  unlisted: (word) =>
    `${word} não está na lista. Vai valer neste desafio, e quem jogar recebe um aviso antes.`,
  clueHoldsWord: 'A dica contém a própria palavra.',
  bringBack: 'Recuperar seu último desafio',
  bringBackEarlier: 'Recuperar um anterior',
} satisfies Text['maker']
