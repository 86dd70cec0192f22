import type { VNode } from 'preact'
import type { Word } from '../../../core/word.ts'
import {
  Example,
  Fold,
  helpHref,
  Mark,
  pageHref,
  ReportButton,
  ScoredRow,
} from '../../../pages/help/parts.ts'

const SONNE = 'sonne' as Word

export function Questions(): VNode {
  return (
    <div>
      <Fold title="Kann ein Buchstabe doppelt vorkommen?">
        <p>Ja. Und einer, den du findest, schließt einen zweiten nicht aus.</p>
        <Example answer={SONNE}>
          <ScoredRow guess={'nacht' as Word} answer={SONNE} />
          <p class="example-remark">NACHT findet ein N. Nichts verrät dir, dass SONNE noch eins hat.</p>
        </Example>
      </Fold>
      <Fold title="Was ist mit Umlauten und ß?">
        <p>
          Wie im Kreuzworträtsel brauchen sie zwei Felder: „Käse“ ist KAESE, und „Spaß“ ist SPASS. Ihre Tasten
          schreiben gleich beide Buchstaben.
        </p>
      </Fold>
      <Fold title="Warum bekommt derselbe Buchstabe zwei Hinweise?">
        <p>
          Dein Wort kann ihn öfter haben als das Zielwort, und die überzähligen bekommen{' '}
          <Mark clue="absent" />. Siehe <a href={helpHref('repeated-letters')}>Doppelte Buchstaben</a>.
        </p>
      </Fold>
      <Fold title="Warum wurde mein Wort abgelehnt?">
        <p>
          Gut möglich, dass du es richtig geschrieben hast. Der Liste fehlen manche regionalen und seltenen
          Formen und die meisten Namen. Tippe neben der Ablehnung auf „Melden“, um es vorzuschlagen.
        </p>
        <p>Schwer und Streng lehnen auch Wörter ab, die einen Hinweis missachten, und sagen dir, welchen.</p>
      </Fold>
      <Fold title="Was kostet ein falsches Wort?">
        <p>
          Einen deiner sechs Versuche. Ein abgelehntes Wort kostet nichts. Bei Retour darfst du beliebig oft
          probieren.
        </p>
      </Fold>
      <Fold title="Kann das Zielwort ein Plural sein?">
        <p>
          Die Zielwörter von Fivefold sind Alltagswörter in der Grundform, also kein einfacher Plural wie
          HUNDE. Raten darfst du gebeugte Formen trotzdem, und in einem eigenen Rätsel kann alles stecken.
        </p>
      </Fold>
      <Fold title="Wie mache ich es schwerer?">
        <p>
          Wähle vor deinem ersten Versuch in den <a href={pageHref('settings')}>Optionen</a> Schwer oder
          Streng. Es sind dieselben <a href={helpHref('reverse')}>Regeln wie bei Retour</a>. Ein geteiltes
          Ergebnis zeigt * für Schwer und ** für Streng.
        </p>
      </Fold>
      <Fold title="Wie werde ich besser?">
        <p>
          Tippe nach einer Runde Raten auf „Coach fragen“. Er trennt Können von Glück und zeigt ein besseres
          Wort. Mit der Zeit nennt <a href={helpHref('coach')}>der Coach</a> auch die Gewohnheit, die dich am
          meisten kostet.
        </p>
      </Fold>
      <Fold title="Warum wechselt das Rätsel nicht um Mitternacht?">
        <p>
          Das Tagesrätsel folgt dem Datum in UTC, damit alle dasselbe haben. Sieh nach,{' '}
          <a href={helpHref('daily')}>wann es bei dir wechselt</a>.
        </p>
      </Fold>
      <Fold title="Wie ändere ich die Sprache?">
        <p>
          Wähle sie in den <a href={pageHref('settings')}>Optionen</a> unter „Sprache“, und die Wörter im
          Spiel wechseln mit. Um sie getrennt zu wählen, öffne dort „Mit Wörtern einer anderen Sprache
          spielen“. Die Wörter jeder Sprache haben eigene Rätsel, Statistiken und Serien.
        </p>
      </Fold>
      <Fold title="Geht es auch offline?">
        <p>Ja, alles, sobald bei deinem ersten Besuch „Offline bereit“ erschienen ist.</p>
      </Fold>
      <Fold title="Ein Wort oder Hinweis wirkt falsch. Wem sage ich das?">
        <p>
          Tippe in einer Runde Raten auf das Feld und dann auf die Fahne. Oder schreib von hier aus. Vor dem
          Senden siehst du alles, was in der Meldung steht.
        </p>
        <ReportButton report={{ kind: 'contact' }}>Meldung schreiben</ReportButton>
      </Fold>
    </div>
  )
}
