import type { Text } from '../text.ts'
import { and, caps, copies, feminineNumber, inPlace, ordinal } from './grammar.ts'
import { names } from './names.ts'

function notALetter(character: string): string {
  if (/\s/.test(character)) return 'Uma palavra não tem espaços.'
  return /\p{L}/u.test(character)
    ? `As palavras deste jogo não têm “${character === 'ß' ? character : caps(character)}”.`
    : `Use só letras, sem “${character}”.`
}

export const rules = {
  symbol: { correct: 'no lugar certo', present: 'em outro lugar', absent: 'xis' },

  refusal(refusal, length) {
    if (refusal.kind === 'incomplete') return `A palavra deve ter ${feminineNumber(length)} letras.`
    if (refusal.kind === 'not-accepted') return `${caps(refusal.word)} não está na lista.`
    const row = refusal.row + 1
    if (refusal.kind === 'repeated-word') return `${caps(refusal.word)} já está na linha ${row}.`
    const letter = caps(refusal.letter)
    switch (refusal.kind) {
      case 'moved-letter':
        return `O ${letter} fica ${inPlace(refusal.position)}: veja a linha ${row}.`
      case 'ruled-out-place':
        return `O ${letter} não fica ${inPlace(refusal.position)}: veja a linha ${row}.`
      case 'too-few-copies':
        return refusal.copies > 1
          ? `A linha ${row} achou ${copies(refusal.copies, letter)}: use ${refusal.copies > 2 ? 'todas' : 'as duas'}.`
          : `A linha ${row} achou o ${letter}: use essa letra.`
      case 'too-many-copies':
        return `A linha ${row} mostrou que ${refusal.copies > 0 ? `só há ${copies(refusal.copies, letter)}` : `não há ${letter}`}.`
    }
  },

  reason(reason) {
    const letter = caps(reason.letter)
    switch (reason.kind) {
      case 'right-place':
        return `A ${ordinal(reason.position)} letra da palavra é ${letter}.`
      case 'not-in-answer':
        return `A palavra não tem ${letter}.`
      case 'different-place':
        return reason.others.length > 0
          ? `Há pelo menos ${copies(reason.others.length + 1, letter)}, mas nenhuma ${inPlace(reason.position)}.`
          : `A palavra tem ${letter}, mas não ${inPlace(reason.position)}.`
      case 'copies-used': {
        const takers = and(reason.others.map((position) => position + 1))
        return reason.others.length > 1
          ? `As casas ${takers} já usaram as ${copies(reason.others.length, letter)}.`
          : `A ${takers}ª casa já usou o único ${letter}.`
      }
    }
  },

  spokenRow({ word, clues }, index) {
    const tiles = clues.map(
      (clue, position) => `${caps(word.charAt(position))}, ${names.clue[clue].toLowerCase()}`,
    )
    return `Linha ${index + 1}, ${caps(word)}. ${tiles.join('. ')}.`
  },

  wordFault(fault, lengths) {
    if (fault.kind !== 'wrong-length') return notALetter(fault.character)
    const range = lengths.filter((_, place) => place === 0 || place === lengths.length - 1)
    return `A palavra deve ter ${range.length > 1 ? 'de ' : ''}${range.map(feminineNumber).join(' a ')} letras, e esta ${fault.length > 0 ? `tem ${feminineNumber(fault.length)}` : 'não tem nenhuma'}.`
  },

  notALetter,

  codeFault(fault) {
    switch (fault.kind) {
      case 'not-a-code':
        return 'Isso não é um link nem um código do Fivefold.'
      case 'damaged-code':
        return 'Este link chegou cortado ou alterado. Peça de novo e copie inteiro.'
      case 'newer-code':
        return 'Este link é de um Fivefold mais novo. Conecte-se, atualize o app e abra de novo.'
      case 'other-game':
        return `Este código é de um desafio do ${names.game[fault.game]}. Abra com Colar, em Hoje.`
    }
  },
} satisfies Text['rules']
