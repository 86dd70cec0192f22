import type { Text } from '../../text.ts'
import { number, words } from '../grammar.ts'
import { clueInSentence, names } from '../names.ts'

export const examples = {
  label: 'Lernbeispiel, nur für Fivefold',
  answerIs: (answer) => (
    <>
      Das Zielwort ist <b>{answer}</b>
    </>
  ),
  clueInSentence,
  colours: { correct: '(grün)', present: '(gelb)', absent: '(grau)' },
  contrastColours: { correct: '(orange)', present: '(blau)', absent: '(grau)' },
  stepper: { back: 'Zurück', next: 'Weiter', again: 'Von vorn' },

  askWhy: {
    board: 'Beispielversuche',
    prompt: 'Jeder Versuch bringt fünf Hinweise. Tippe auf ein Feld für den Grund.',
  },

  anyPair: {
    answer: 'Zielwort',
    guess: 'Versuch',
    prompt: 'Gib je fünf Buchstaben ein. Es muss kein Wort sein.',
    stepThrough: 'Schritt für Schritt',
    report: 'Falschen Hinweis melden',
  },

  twoPasses: {
    copies: 'Die Buchstaben des Zielworts',
    used: ', verbraucht',
    startTitle: 'Fünf Buchstaben zu vergeben',
    start: 'Jeder Buchstabe des Zielworts zählt einmal. Tippe auf „Weiter“ und sieh zu.',
    passes: { 1: 'Zuerst: richtige Stellen', 2: 'Dann: der Rest, von links' },
    step(position, letter, clue, isInAnswer) {
      const finding = {
        correct: `stimmt und verbraucht dieses ${letter}`,
        present: `findet ein freies ${letter} und verbraucht es`,
        absent: isInAnswer ? `kommt zu spät: Jedes ${letter} ist verbraucht` : `findet gar kein ${letter}`,
      }
      return `Feld ${position + 1} ${finding[clue]}. ${names.clue[clue]}.`
    },
  },

  mistake: { wrong: 'Falsch', right: 'Richtig', wrongRow: (guess) => `${guess}, falsch bewertet` },

  fitTheRow: {
    wants: 'Die Zeile verlangt',
    wantedRow: 'Die verlangten Hinweise',
    earns: 'Dein Wort ergibt',
    emptyRow: 'Noch kein Wort',
    choose: 'Probier ein Wort',
    prompt: 'Welches passt? Tippe eins an.',
    fits: (word) => `${word} passt! Jeder Hinweis stimmt.`,
    doesNotFit: (word) => `${word} passt nicht.`,
  },

  ruleTrial: { board: 'Zwei Zeilen', choose: 'Zweite Zeile', allowed: 'Erlaubt.' },

  wordsBehind: (count, shown) => (
    <>
      <b>{words(count)}:</b> {shown.join(', ')}
      {count > shown.length && ` und ${number(count - shown.length)} mehr`}
    </>
  ),

  worked: { board: 'Das Beispielrätsel', row: (row) => `Zeile ${row}`, left: ' übrig' },
} satisfies Text['help']['examples']
