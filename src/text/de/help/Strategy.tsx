import type { VNode } from 'preact'
import { Fold, PercentBars, practiceHref, WorkedPuzzle } from '../../../pages/help/parts.ts'
import { counted } from '../grammar.ts'
import figures from './strategy-figures.json'
import { WORKED_PUZZLE } from './worked-puzzle.ts'

export function Strategy(): VNode {
  const { puzzles, attempts, rows, finished, rescued } = figures
  return (
    <>
      <WorkedPuzzle puzzle={WORKED_PUZZLE} counts={figures.worked} />

      <h2>1. Beginne neben dem Zielwort</h2>
      <p>
        In {rows.lastIsTightest}&nbsp;% der Rätsel hat die letzte Zeile die wenigsten Wörter. Typisch für sie:{' '}
        {counted(rows.wordsInLast, 'passendes Alltagswort', 'passende Alltagswörter')}, gegenüber{' '}
        {rows.wordsInFirst} in der obersten.
      </p>

      <h2>2. Arbeite dich nach oben</h2>
      <p>
        Ein unbedachtes Wort oben kann die wenigen Wörter unten alle ausschließen. Bei Frei ist die
        Reihenfolge egal.
      </p>
      <PercentBars
        title="Ohne Sackgasse gelöst"
        percents={{
          'Schwer, aufwärts': finished.hard.upwards,
          'Schwer, abwärts': finished.hard.downwards,
          'Streng, aufwärts': finished.strict.upwards,
          'Streng, abwärts': finished.strict.downwards,
        }}
      />

      <h2>3. Sackgasse? Tausche ein Wort</h2>
      <p>
        Räum nicht das Brett ab. Spielst du aufwärts, öffnet ein einziger Tausch die blockierte Zeile in{' '}
        {rescued.byAnyRow}&nbsp;% der Fälle. Probier zuerst die Zeile direkt darunter: Das allein reicht in{' '}
        {rescued.byRowBelow}&nbsp;% der Fälle.
      </p>
      <a class="button primary" href={practiceHref('reverse')}>
        Retour üben
      </a>
      <Fold title="Woher stammen die Zahlen?">
        <p>
          Ein Programm hat je Stufe {puzzles} deutsche Übungsrätsel erzeugt und jedes {attempts}-mal in jeder
          Richtung gespielt. Es kannte alle Alltagswörter, wählte zufällig unter den passenden und plante nie
          voraus. Deine Chancen werden anders sein.
        </p>
      </Fold>
    </>
  )
}
