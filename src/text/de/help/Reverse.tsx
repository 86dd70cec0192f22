import type { VNode } from 'preact'
import type { Word } from '../../../core/word.ts'
import { dailyHref, FitTheRow, lastLevel, Mark, RuleTrial, Symbols } from '../../../pages/help/parts.ts'

const KANNE = 'kanne' as Word

export function Reverse(): VNode {
  return (
    <>
      <FitTheRow answer={KANNE} fitting={'panne' as Word} choices={['kante', 'panne', 'wanne'] as Word[]} />
      <p>
        Fülle jede Zeile mit einem Wort, das genau ihre Hinweise ergibt. Jedes Wort, das passt, ist richtig,
        und oft gibt es mehrere.
      </p>
      <ul>
        <li>
          Gib ein Wort ein, oder nur die Buchstaben, die nicht vorgegeben sind, und drücke Enter. Tippe auf
          eine Zeile, um sie zu füllen oder zu ändern.
        </li>
        <li>Ein Wort, das nicht passt, kostet nichts.</li>
        <li>
          Du hängst fest? Ein Tipp prüft erst deine Zeilen, nennt dann einen Buchstaben, dann ein Wort. Es
          bleibt ein Sieg.
        </li>
        <li>Aufgeben zeigt eine Lösung und zählt als Niederlage.</li>
        <li>
          Ein Sieg ohne Tipp bringt einen Stern und kann deine Bestzeit werden. Tippe auf die Uhr, um sie
          auszublenden.
        </li>
        <li>
          Die Seltenheit reicht von 0, für die häufigsten Wörter, bis 100. Wörter aus Tipps zählen nicht.
        </li>
      </ul>

      <h2>Drei Stufen</h2>
      <p>Jede regelt, was unter einer Zeile stehen darf.</p>
      <ul>
        <li>
          <b>Frei:</b> jedes Wort, das noch nicht auf dem Brett steht.
        </li>
        <li>
          <b>Schwer:</b> Außerdem bleibt jedes <Mark clue="correct" /> an seinem Platz, und jeder gefundene
          Buchstabe kommt wieder vor.
        </li>
        <li>
          <b>Streng:</b> wie Schwer, aber kein ausgeschlossener Buchstabe kehrt wieder, und einer mit{' '}
          <Mark clue="present" /> muss wandern. Die Zahl auf einer Taste ist die Zeile, die sie verbraucht
          hat.
        </li>
      </ul>
      <RuleTrial answer={KANNE} first={'birne' as Word} choices={['sonne', 'krone', 'stuhl'] as Word[]} />
      <p>Jede Stufe hat ein Tagesrätsel, und ein Sieg auf einer davon hält deine Serie.</p>

      <h2>
        <Symbols>Ein × verbietet keinen Buchstaben</Symbols>
      </h2>
      <p>
        <Mark clue="absent" /> heißt, dass für dieses Feld nichts übrig ist. Dort kann also auch ein Buchstabe
        des Zielworts stehen, wenn andere Felder ihn schon aufgebraucht haben. Achte auf die T:
      </p>
      <FitTheRow
        answer={'ratte' as Word}
        fitting={'tritt' as Word}
        choices={['statt', 'tritt', 'trotz'] as Word[]}
      />
      <a class="button primary" href={dailyHref(lastLevel())}>
        Retour spielen
      </a>
    </>
  )
}
