import type { Text } from '../text.ts'
import { guesses } from './grammar.ts'
import { names } from './names.ts'

export const guess = {
  note: {
    absentMeans: '× heißt: nicht im Wort, oder nicht so oft.',
    rule: (rule) => `Regel: ${names.rule[rule]}.`,
    task: 'Finde das Wort in sechs Versuchen.',
    askWhy: 'Tippe auf ein Feld für den Grund.',
    unlisted: 'Dieses Zielwort steht nicht in der Wortliste. Vielleicht ist es ein Name oder Slang.',
  },

  heard: {
    left: (left) => `Noch ${guesses(left)}.`,
    won: (used) => `Gelöst im ${used}. Versuch.`,
    lost: (answer) => `Kein Versuch mehr. Das Wort war ${answer}.`,
  },

  result: {
    won: (used, hadHelp) => `Im ${used}. Versuch${hadHelp ? ', mit Hilfe' : ''}`,
    lost: (answer) => `Es war ${answer}`,
    askCoach: 'Coach fragen',
  },

  myGuesses: {
    title: 'Als Retour teilen',
    about:
      'Jemand sieht deine Hinweise und das Zielwort und sucht Wörter, die passen. Am Ende werden deine echten Versuche aufgedeckt.',
    hidden:
      'Solange dieses Tagesrätsel offen ist, bleibt es allen verborgen, die es noch nicht beendet haben.',
  },
} satisfies Text['guess']
