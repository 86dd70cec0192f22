import type { Text } from '../text.ts'
import { and, atPlace, caps, copies, numberWord } from './grammar.ts'
import { clueInSentence, names } from './names.ts'

function notALetter(character: string): string {
  if (/\s/.test(character)) return 'Ein Wort hat keine Leerzeichen.'
  return /\p{L}/u.test(character)
    ? `Die Wörter dieses Spiels haben kein „${character === 'ß' ? character : caps(character)}“.`
    : `Nimm nur Buchstaben, kein „${character}“.`
}

export const rules = {
  symbol: { correct: 'Häkchen', present: 'Doppelpfeil', absent: 'Kreuz' },

  refusal(refusal, length) {
    if (refusal.kind === 'incomplete') return `Ein Wort braucht ${numberWord(length)} Buchstaben.`
    if (refusal.kind === 'not-accepted') return `${caps(refusal.word)} ist nicht in der Liste.`
    const row = refusal.row + 1
    if (refusal.kind === 'repeated-word') return `${caps(refusal.word)} steht schon in Zeile ${row}.`
    const letter = caps(refusal.letter)
    switch (refusal.kind) {
      case 'moved-letter':
        return `Laut Zeile ${row} steht ${letter} ${atPlace(refusal.position)}.`
      case 'ruled-out-place':
        return `Laut Zeile ${row} steht ${letter} nicht ${atPlace(refusal.position)}.`
      case 'too-few-copies':
        return `Zeile ${row} fand ${copies(refusal.copies, letter)}: Nutze ${['es', 'beide'][refusal.copies - 1] ?? 'alle'}.`
      case 'too-many-copies':
        return `Laut Zeile ${row} hat das Wort ${refusal.copies > 0 ? 'nur ' : ''}${copies(refusal.copies, letter)}.`
    }
  },

  reason(reason) {
    const letter = caps(reason.letter)
    switch (reason.kind) {
      case 'right-place':
        return `Das Wort hat ${letter} ${atPlace(reason.position)}.`
      case 'not-in-answer':
        return `Das Wort hat kein ${letter}.`
      case 'different-place':
        return reason.others.length > 0
          ? `Das Wort hat mindestens ${copies(reason.others.length + 1, letter)}, aber keins ${atPlace(reason.position)}.`
          : `${letter} kommt vor, aber nicht ${atPlace(reason.position)}.`
      case 'copies-used': {
        const takers = and(reason.others.map((position) => position + 1))
        return reason.others.length > 1
          ? `Feld ${takers} haben die einzigen ${copies(reason.others.length, letter)} verbraucht.`
          : `Feld ${takers} hat das einzige ${letter} verbraucht.`
      }
    }
  },

  spokenRow({ word, clues }, index) {
    const tiles = clues.map((clue, position) => `${caps(word.charAt(position))}, ${clueInSentence(clue)}`)
    return `Zeile ${index + 1}, ${caps(word)}. ${tiles.join('. ')}.`
  },

  wordFault(fault, lengths) {
    if (fault.kind !== 'wrong-length') return notALetter(fault.character)
    const range = lengths.filter((_, place) => place === 0 || place === lengths.length - 1)
    // Tiles, not letters: "Käfer" has five letters, but fills six tiles.
    return `Ein Wort muss ${range.map(numberWord).join(' bis ')} Felder füllen, nicht ${numberWord(fault.length)}.`
  },

  notALetter,

  codeFault(fault) {
    switch (fault.kind) {
      case 'not-a-code':
        return 'Das ist kein Link oder Code von Fivefold.'
      case 'damaged-code':
        return 'Der Link wurde unterwegs gekürzt oder verändert. Lass ihn dir noch einmal schicken und kopiere ihn ganz.'
      case 'newer-code':
        return 'Der Link stammt aus einem neueren Fivefold. Geh online, aktualisiere die App und öffne ihn noch einmal.'
      case 'other-game':
        return `Dieser Code gehört zum Spiel ${names.game[fault.game]}. Öffne ihn unter „Heute“ mit „Einfügen“.`
    }
  },
} satisfies Text['rules']
