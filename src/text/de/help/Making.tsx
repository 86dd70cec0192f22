import type { VNode } from 'preact'
import { score } from '../../../core/score.ts'
import type { Word } from '../../../core/word.ts'
import { Example, makerHref, pageHref, TileBoard, WantedRow } from '../../../pages/help/parts.ts'

const BLUME = 'blume' as Word
const GUESSES = ['stern', 'laube'] as Word[]

export function Making(): VNode {
  return (
    <>
      <section class="card stack">
        <h2>Ein Wort zum Raten</h2>
        <p>
          Wähle fünf beliebige Buchstaben, auch einen Namen. Wenn du magst, gib einen Tipp und deinen Namen
          für den Anfang dazu und eine Nachricht für das Ende. Der Link verrät das Wort nicht.
        </p>
        <a class="button primary" href={makerHref('guess')}>
          Rätsel erstellen
        </a>
      </section>
      <section class="card stack">
        <h2>Ein Raster für Retour</h2>
        <p>
          Gib ein Zielwort an. Dann färbe die Felder, gib Wörter ein oder füge ein Raster ein. Den Link
          bekommst du erst, wenn es lösbar ist.
        </p>
        <a class="button primary" href={makerHref('reverse')}>
          Retour-Rätsel erstellen
        </a>
      </section>

      <h2>Für eine Klasse</h2>
      <p>
        Tippe unter deinem Link auf „QR-Code“. Er füllt den Bildschirm und verdeckt dein Wort, also öffne ihn,
        bevor du den Beamer einschaltest.
      </p>

      <h2>Als Retour teilen</h2>
      <p>Aus einer beendeten Runde Raten wird im Nu ein Retour-Rätsel.</p>
      <Example answer={BLUME}>
        <TileBoard label="Was die anderen sehen">
          {GUESSES.map((guess, row) => (
            <WantedRow key={guess} label={`Zeile ${row + 1}`} clues={score(guess, BLUME)} answer={BLUME} />
          ))}
        </TileBoard>
        <p class="example-remark">
          Die anderen sehen nur das. Am Ende erfahren sie, dass du{' '}
          {GUESSES.map((guess) => guess.toUpperCase()).join(' und ')} gespielt hast.
        </p>
      </Example>

      <h2>Link bekommen?</h2>
      <p>
        Tippe darauf, oder kopiere ihn und tippe auf <a href={pageHref('open')}>Einfügen</a>. Das ganze Rätsel
        steckt im Link, nichts wird hochgeladen. Solche Runden werden gespeichert, zählen aber für keine
        Serie.
      </p>
    </>
  )
}
