import type { Text } from '../text.ts'
import { and, caps, or } from './grammar.ts'
import { names } from './names.ts'

export const reverseWarmUp = {
  offer: 'Aufwärmen',
  newToReverse: 'Neu bei Retour?',
  newToRule: (rule) => `Neu bei ${names.rule[rule]}?`,
  gist: { hard: 'Gefundenes bleibt drin.', strict: 'Was raus ist, bleibt raus.' },
  title: 'Aufwärmen',
  notSaved: 'Zählt nicht',
  board: 'Brett zum Aufwärmen',
  skip: 'Überspringen',
  next: (rule) => `Weiter: Regel „${names.rule[rule]}“`,
  playPuzzle: 'Zum Rätsel',
  tryWord: (word) => `Probier ${caps(word)}.`,
  anyRow: 'Finde ein Wort mit diesen Hinweisen.',

  free: {
    oneLetter: (answer) =>
      `Das Zielwort ist ${caps(answer)}, die ✓ sind vorgegeben. Ergänze einen Buchstaben zu einem anderen Wort, dann Enter.`,
    present: (answer, letters, example) =>
      `Ein ↔\uFE0E braucht einen Buchstaben von anderswo in ${caps(answer)}: ${or(letters.map(caps))}. Zum Beispiel ${caps(example)}.`,
    absent: (answer, example) =>
      `Fünf × brauchen ein Wort ganz ohne Buchstaben aus ${caps(answer)}, etwa ${caps(example)}.`,
    moral:
      'Das ist Retour: ein Wort pro Zeile, in jeder Reihenfolge. Schwer und Streng verbinden die Zeilen durch Regeln.',
  },
  hard: {
    below: (standing, found, refused) =>
      `${caps(standing)} fand das ${caps(found)}, also muss es in jede Zeile darunter. ${caps(refused)} ergibt diese Hinweise: Geht das bei Schwer?`,
    above: (refused) =>
      `Das gilt auch aufwärts: Diese Zeile darf nur finden, was die unteren haben. Probier ${caps(refused)}.`,
    moral:
      'Das ist Schwer: Was eine Zeile findet, steht in jeder darunter. Stimme deine ↔\uFE0E also aufeinander ab.',
  },
  strict: {
    spent: (standing, spent, letter, refused) =>
      `Was raus ist, bleibt raus! ${caps(standing)} hat ${and(spent.map(caps))} verbraucht. Tippe ${caps(letter)} für ${caps(refused)} und sieh selbst.`,
    unspent:
      'Jetzt fünf × mit unverbrauchten Buchstaben. Die Zahl auf einer Taste ist die Zeile, die sie verbraucht hat.',
    moral:
      'Das ist Streng: Was raus ist, bleibt raus, Gefundenes bleibt drin, ein ↔\uFE0E wandert. Fülle enge Zeilen zuerst.',
  },
} satisfies Text['reverseWarmUp']
