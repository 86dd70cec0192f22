import type { Text } from '../text.ts'
import { number, numberWord, rounds } from './grammar.ts'

const byHabit = {
  'ruled-out-place': {
    fault: 'Du setzt Buchstaben an schon ausgeschlossene Stellen',
    cure: 'Gib einem ↔-Buchstaben jedes Mal einen neuen Platz: Wo er war, kann er nicht stimmen.',
  },
  'found-letter': {
    fault: 'Du lässt gefundene Buchstaben weg',
    cure: 'Behalte deine Buchstaben mit ✓ und ↔, außer mehrere übrige Wörter unterscheiden sich nur an einer Stelle.',
  },
  'used-up-letter': {
    fault: 'Du spielst Buchstaben nach ihrem × noch einmal',
    cure: 'Schau vor dem Abschicken auf die Tastatur: Ein verbrauchter Buchstabe verschenkt sein Feld.',
  },
  family: {
    fault: 'Du probierst ähnliche Wörter einzeln durch',
    cure: 'Opfere bei Wörtern wie _EGEN eine Zeile für ein Wort, das mehrere der fehlenden Buchstaben testet.',
  },
  'unlikely-answer': {
    fault: 'Du probierst Wörter, die passen, aber selten gesucht sind',
    cure: 'Heb dir gebeugte Formen und seltene Wörter auf, bis nichts anderes mehr passt.',
  },
  risk: {
    fault: 'Du riskierst, dass dir die Zeilen ausgehen',
    cure: 'Vergleiche erst die Zahl der passenden Wörter mit den übrigen Zeilen.',
  },
  'idle-tile': {
    fault: 'Du opferst Felder für seltene oder doppelte Buchstaben',
    cure: 'Solange viele Wörter übrig sind, spiel häufige Buchstaben, jeden einmal.',
  },
  'untested-letter': {
    fault: 'Du lässt einen entscheidenden Buchstaben ungetestet',
    cure: 'Überleg dir ein paar passende Wörter und teste die Buchstaben, in denen sie sich unterscheiden.',
  },
  'coarse-split': {
    fault: 'Deine Versuche trennen zu wenige Wörter',
    cure: 'Spiel von den Wörtern, die dir einfallen, das mit den meisten Buchstaben der anderen.',
  },
  opener: {
    fault: 'Dein erster Versuch findet zu wenig heraus',
    cure: 'Beginne mit verschiedenen, häufigen Buchstaben und mehr Konsonanten als Vokalen.',
  },
}

/** A cost of half a guess or more, in the accusative. */
function roughly(guesses: number): string {
  const whole = Math.round(guesses)
  if (whole > 1) return `etwa ${numberWord(whole)} Versuche`
  return guesses < 0.75 ? 'etwa einen halben Versuch' : 'etwa einen Versuch'
}

const YOUR = { skill: 'Dein Können', luck: 'Dein Glück' }

const inLast = (count: number) => (count === 1 ? 'in der letzten Runde' : `in den letzten ${rounds(count)}`)

export const trends = {
  label: 'Trends',
  title: (score) => YOUR[score],
  tooFew: (needed) => `Zu wenige Runden für einen Trend: Nötig sind ${needed}.`,
  usualLuck: '50 ist normal.',
  form: ({ rounds, recent, before, direction }) =>
    `Letzte ${rounds} Runden: ${direction === 'steady' ? 'stabil' : `${direction === 'up' ? 'plus' : 'minus'} ${Math.abs(recent - before)}`}. Davor: ${before}.`,
  chart: (score, count, least, most) => `${YOUR[score]} ${inLast(count)}, von ${least} bis ${most}`,
  emptyChart: (score) => `${YOUR[score]}: noch keine Runde bewertet`,
  progress: 'Bewertete Runden',
  reviewing: (done, total) => `${number(done)} von ${rounds(total)} bewertet`,
  reviewed: (count) => `Aus ${rounds(count)} Raten. Eigene Rätsel und Runden mit Hilfe zählen nicht.`,
  failed: 'Einige Runden ließen sich nicht bewerten. Lade die Seite neu.',

  habits: {
    title: 'Was dich am meisten kostet',
    byHabit,
    costliest: (habit, times, count, guesses) => (
      <>
        <b>{byHabit[habit].fault}:</b> {times}-mal {inLast(count)}. Das hat dich insgesamt {roughly(guesses)}{' '}
        gekostet.
      </>
    ),
    cost: roughly,
    thisRow: '← hier',
    example: 'Aus einem deiner Spiele',
    looking: 'Deine Runden werden geprüft …',
    none: (count) => `Keine Gewohnheit fällt ${inLast(count)} auf.`,
    tooFew: (needed, count) =>
      `Noch zu wenige Runden: Nötig sind ${needed}, du hast ${count}. In jeder Analyse kannst du eine Stellung neu spielen.`,
  },

  openers: {
    title: 'Deine Startwörter',
    rounds,
    expected: (guesses) => `erwartet ${number(guesses, 1)}`,
    legend:
      'Der Balken zeigt deine Versuche im Schnitt; eine Niederlage zählt sieben. Die Marke zeigt, was der Coach mit diesem Start bräuchte.',
  },

  games: {
    title: 'Gemerkte Spiele',
    skill: (score) => <>Können {score}</>,
    older: 'Ältere zeigen',
  },
} satisfies Text['coach']['trends']
