import type { VNode } from 'preact'
import { score } from '../../../core/score.ts'
import type { Word } from '../../../core/word.ts'
import { Example, solverHref, WantedRow, WordsBehind } from '../../../pages/help/parts.ts'

const RATTE = 'ratte' as Word

export function ReverseSolver(): VNode {
  const clues = score('tritt' as Word, RATTE)
  return (
    <>
      <Example answer={RATTE}>
        <WantedRow label="Eine geteilte Zeile" clues={clues} answer={RATTE} />
        <p class="example-remark">
          <WordsBehind language="de" answer={RATTE} clues={clues} />
        </p>
      </Example>
      <p>Jemand hat dir ein Raster aus Kästchen geschickt. Welche Wörter stecken dahinter?</p>
      <ol>
        <li>Gib das Zielwort ein.</li>
        <li>Füge das Raster oder einen ganzen Chat ein. Du kannst die Felder auch durch Antippen färben.</li>
        <li>Jede Zeile listet die Wörter, die ihre Hinweise ergeben, die häufigsten zuerst.</li>
        <li>
          Wähle Schwer oder Streng für Wörter, die zusammenpassen. Heftest du eins an, wird die Auswahl in den
          anderen Zeilen kleiner. Ein durchgestrichenes Wort führt in eine Sackgasse.
        </li>
      </ol>
      <p>
        Passt nichts, nennt der Löser die Zeile und den Grund. Prüfe zuerst das Zielwort: Vielleicht ist es
        das eines anderen Tages.
      </p>
      <a class="button primary" href={solverHref('reverse')}>
        Zum Retour-Löser
      </a>
      <p class="quiet small">
        Du suchst noch das Zielwort? Der <a href={solverHref('guess')}>Raten-Löser</a> arbeitet andersherum.
      </p>
    </>
  )
}
