import type { VNode } from 'preact'
import type { Word } from '../../../core/word.ts'
import { Example, Fold, pageHref, ScoredRow, solverHref } from '../../../pages/help/parts.ts'

const REGEN = 'regen' as Word

export function Coaching(): VNode {
  return (
    <>
      <Example answer={REGEN}>
        <ScoredRow guess={'wegen' as Word} answer={REGEN} />
        <ScoredRow guess={'fluss' as Word} answer={REGEN} />
        <p class="example-remark">
          FLUSS kann nicht gewinnen, testet aber FEGEN, LEGEN und SEGEN auf einmal.
        </p>
      </Example>
      <p>
        <b>Können</b> bewertet deine Wahl, egal, wie sie ausging. Der beste Versuch bekommt 100. Jedes
        Hundertstel eines Versuchs, das du im Schnitt verschenkst, kostet einen Punkt.
      </p>
      <p>
        <b>Glück</b> bewertet die Hinweise, die du bekommen hast. Bei 50 waren sie normal; bei 90 hätten dir
        neun von zehn Zielwörtern mehr Arbeit gelassen.
      </p>
      <p>
        Der Coach spickt nicht. Er zählt die <b>Favoriten</b>: die Wörter, die in einem fairen Spiel gesucht
        sein könnten, nicht nur bei Fivefold. Seltene Wörter gehören nicht dazu, und von den gebeugten Formen
        nur die häufigen.
      </p>
      <a class="button primary" href={pageHref('coach')}>
        Zum Coach
      </a>
      <div>
        <Fold title="Analysiert er auch Spiele von anderswo?">
          <p>
            Ja, mit fünf Buchstaben, auf Englisch auch mit vier bis sieben. Gib dem Coach einen Screenshot,
            der auf diesem Gerät gelesen wird, oder tippe deine Versuche ein. Das Spiel wird für deine Trends
            und Backups gemerkt. Es zählt für keine Serie, und in seiner Analyse kannst du es entfernen.
            Tippst du bei einem englischen Spiel auf „Wordle von heute“, zählt es auch in deinen Gruppen.
          </p>
        </Fold>
        <Fold title="Was sind Gewohnheiten und Training?">
          <p>
            Der Coach rechnet zusammen, wie viele Versuche dich jede Art von Fehler in deinen letzten 100
            Runden gekostet hat, und nennt die teuerste. „Stellung neu spielen“ gibt dir dieselben Zeilen mit
            einem neuen Zielwort und sagt am Ende, ob dein nächster Versuch besser war. Training zählt weder
            für Statistik noch für Trends. Eigene Rätsel und Runden mit Hilfe zählen nicht für Trends.
          </p>
        </Fold>
        <Fold title="Kann ich Können und Glück teilen?">
          <p>
            Eine geteilte Analyse zeigt Kästchen und Zahlen, aber kein Wort. Sollen die Werte in jedem
            geteilten Ergebnis von Raten stehen, schalte in den <a href={pageHref('settings')}>Optionen</a>{' '}
            „Können und Glück teilen“ ein.
          </p>
        </Fold>
        <Fold title="Ich hänge gerade in einem Spiel fest">
          <p>
            Der <a href={solverHref('guess')}>Raten-Löser</a> zeigt die Wörter, die zu deinen Hinweisen
            passen, und schlägt einen Versuch vor. Ein womöglich anstößiges Wort siehst du erst, wenn du
            darauf tippst.
          </p>
        </Fold>
      </div>
    </>
  )
}
