import type { VNode } from 'preact'
import type { Word } from '../../../core/word.ts'
import { AskWhy, ClueKey, pageHref } from '../../../pages/help/parts.ts'

export function WordsAndClues(): VNode {
  return (
    <>
      <AskWhy answer={'karte' as Word} guesses={['stern', 'tante', 'karte'] as Word[]} />
      <ClueKey
        details={{
          correct: 'Das Zielwort hat diesen Buchstaben genau hier.',
          present: 'Das Zielwort hat diesen Buchstaben, aber woanders.',
          absent:
            'Das Zielwort hat diesen Buchstaben nicht, oder deine anderen Felder haben ihn schon aufgebraucht.',
        }}
      />
      <p class="quiet small">
        Die meisten sagen Grün, Gelb und Grau. Mit „Hoher Kontrast“ in den{' '}
        <a href={pageHref('settings')}>Optionen</a> sind es Orange, Blau und Grau. Die Zeichen bleiben immer
        gleich.
      </p>
      <h2>Ein Wort eingeben</h2>
      <ol>
        <li>
          Fülle die Zeile: Tippe die Buchstaben an oder nimm eine Tastatur. Ä, Ö, Ü und ß werden zu AE, OE, UE
          und SS.
        </li>
        <li>Drücke Enter. Bis dahin nimmt die Löschtaste einen Buchstaben zurück.</li>
        <li>Lies die Hinweise und rate weiter. Du hast sechs Versuche.</li>
      </ol>
      <p>
        Jede Taste zeigt den besten Hinweis, den ihr Buchstabe bisher bekommen hat. Ein Wort, das zu kurz ist
        oder nicht in der Liste steht, kostet keinen Versuch.
      </p>
    </>
  )
}
