import type { Text } from '../text.ts'
import { counted, numberWord } from './grammar.ts'

const NOUNS = { clue: 'indice', maker: 'nom', message: 'message' }

export const maker = {
  title: 'Créer un défi Devine',
  lead: (shortest, longest) =>
    `Choisis un mot de ${shortest < longest ? `${numberWord(shortest)} à ` : ''}${numberWord(longest)} lettres pour un ami. Le lien ne le montre pas.`,
  secretWord: 'Mot secret',
  extras: 'Ajouter un indice, un nom ou un message',
  labels: { clue: 'Indice (facultatif)', maker: 'Ton nom (facultatif)', message: 'Message (facultatif)' },
  shownAtStart: 'Visible dès le début.',
  shownAtEnd: 'Visible à la fin de la partie.',
  charactersLeft: (left) => `Il reste ${counted(left, 'caractère')}.`,
  tooLong: (field, limit, length) =>
    `Un ${NOUNS[field]} a ${limit} caractères au plus, et celui-ci en a ${length}.`,
  noLinkYet: 'Ton lien s’affichera ici, à partager ou à montrer en QR code.',
  listed: (word) => `Ton lien cache ${word} : ${numberWord(word.length)} lettres, six essais.`,
  unlisted: (word) =>
    `${word} n’est pas dans la liste. Il sera accepté dans ce défi, et ton ami sera prévenu.`,
  clueHoldsWord: 'L’indice contient le mot lui-même.',
  bringBack: 'Reprendre ton dernier défi',
  bringBackEarlier: 'En reprendre un plus ancien',
} satisfies Text['maker']
