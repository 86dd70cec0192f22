import type { Text } from '../text.ts'
import { and, caps, copies, inTile, numberWord, ordinal } from './grammar.ts'
import { names } from './names.ts'

function notALetter(character: string): string {
  if (/\s/.test(character)) return 'Un mot ne contient pas d’espace.'
  return /\p{L}/u.test(character)
    ? `Il n’y a pas de « ${character === 'ß' ? character : caps(character)} » dans les mots de ce jeu.`
    : `N’utilise que des lettres, pas de « ${character} ».`
}

export const rules = {
  symbol: { correct: 'bien placée', present: 'mal placée', absent: 'barrée' },

  refusal(refusal, length) {
    if (refusal.kind === 'incomplete') return `Il faut un mot de ${numberWord(length)} lettres.`
    if (refusal.kind === 'not-accepted') return `${caps(refusal.word)} n’est pas dans la liste.`
    const row = refusal.row + 1
    if (refusal.kind === 'repeated-word') return `${caps(refusal.word)} est déjà à la ligne ${row}.`
    const letter = caps(refusal.letter)
    switch (refusal.kind) {
      case 'moved-letter':
        return `Le ${letter} va ${inTile(refusal.position)}, d’après la ligne ${row}.`
      case 'ruled-out-place':
        return `Pas de ${letter} ${inTile(refusal.position)}, d’après la ligne ${row}.`
      case 'too-few-copies':
        return `La ligne ${row} a trouvé ${copies(refusal.copies, letter)} : ${refusal.copies > 1 ? 'utilise-les' : 'utilise-le'}.`
      case 'too-many-copies':
        return `D’après la ligne ${row}, le mot n’a ${refusal.copies > 0 ? `${refusal.copies > 1 ? 'que ' : 'qu’'}${copies(refusal.copies, letter)}` : `pas de ${letter}`}.`
    }
  },

  reason(reason) {
    const letter = caps(reason.letter)
    switch (reason.kind) {
      case 'right-place':
        return `La ${ordinal(reason.position)} lettre du mot est un ${letter}.`
      case 'not-in-answer':
        return `Le mot n’a pas de ${letter}.`
      case 'different-place':
        return reason.others.length > 0
          ? `Le mot a au moins ${copies(reason.others.length + 1, letter)}, mais aucun ${inTile(reason.position)}.`
          : `Le mot a un ${letter}, mais pas ${inTile(reason.position)}.`
      case 'copies-used': {
        const takers = and(reason.others.map((position) => position + 1))
        return reason.others.length > 1
          ? `Les cases ${takers} ont pris les ${copies(reason.others.length, letter)} du mot.`
          : `La case ${takers} a pris le seul ${letter}.`
      }
    }
  },

  spokenRow({ word, clues }, index) {
    const tiles = clues.map(
      (clue, position) => `${caps(word.charAt(position))}, ${names.clue[clue].toLowerCase()}`,
    )
    return `Ligne ${index + 1}, ${caps(word)}. ${tiles.join('. ')}.`
  },

  wordFault(fault, lengths) {
    if (fault.kind !== 'wrong-length') return notALetter(fault.character)
    const range = lengths.filter((_, place) => place === 0 || place === lengths.length - 1)
    const has = ['n’y en a aucune', 'n’y en a qu’une'][fault.length] ?? `y en a ${numberWord(fault.length)}`
    return `Il faut ${range.map(numberWord).join(' à ')} lettres, et il ${has}.`
  },

  notALetter,

  codeFault(fault) {
    switch (fault.kind) {
      case 'not-a-code':
        return 'Ce n’est ni un lien ni un code Fivefold.'
      case 'damaged-code':
        return 'Ce lien a été coupé ou modifié en route. Redemande-le, et copie-le en entier.'
      case 'newer-code':
        return 'Ce lien vient d’une version plus récente de Fivefold. Mets l’appli à jour par Internet, puis rouvre-le.'
      case 'other-game':
        return `Ce code est celui d’un défi ${names.game[fault.game]}. Ouvre-le avec Coller, dans Accueil.`
    }
  },
} satisfies Text['rules']
