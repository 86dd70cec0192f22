import type { VNode } from 'preact'
import { MAX_CHAT_FILE_BYTES, MAX_CHAT_PASTE_BYTES } from '../../../core/chat/league-results.ts'
import { MAX_REVERSE_ROWS } from '../../../core/reverse-round.ts'
import { pageHref } from '../../../pages/help/parts.ts'
import { numberWord } from '../grammar.ts'

export function Friends(): VNode {
  return (
    <>
      <section class="card stack">
        <h2>Nimm den Chat, den ihr schon habt</h2>
        <p>
          Füge Nachrichten aus WhatsApp, Discord, Slack, GroupMe, Telegram oder iMessage ein, oder wähle einen
          exportierten Chat oder eine Punktetabelle. Ergebnisse aus Wordle, Fivefold, Connections, Strands,
          Quordle und anderen täglichen Spielen werden mitten im Geplauder gefunden. Wiederhole das, so oft du
          magst: Nur Neues wird eingetragen, und alles lässt sich zurücknehmen.
        </p>
        <a class="button primary" href={pageHref('friends')}>
          Zu den Freunden
        </a>
      </section>

      <h2>Was gespeichert wird</h2>
      <p>
        Zu jedem Ergebnis: Name, Spiel, Rätselnummer, Wertung, Regel und Raster.{' '}
        <b>Die Nachrichten werden nicht gespeichert</b>, und nichts wird hochgeladen. Bilder in einer
        ZIP-Datei werden nie geöffnet.
      </p>
      <p>Gruppen bleiben auf diesem Gerät. Sie kommen in deine Backups, und „Alles löschen“ entfernt sie.</p>

      <h2>So rechnet die Tabelle</h2>
      <ul>
        <li>
          Der niedrigste Schnitt steht oben. Eine Niederlage zählt einen Versuch mehr, als erlaubt sind.
        </li>
        <li>
          Ein verpasster Tag zählt nicht, außer du legst das unter „Gruppe ändern“ fest. Wer weniger als halb
          so oft gespielt hat wie die fleißigste Person, steht darunter.
        </li>
        <li>
          Das beste Ergebnis gewinnt den Tag, bei Gleichstand gewinnen mehrere. Die Woche beginnt am Montag.
        </li>
        <li>Eine Serie zählt in Folge gelöste Rätsel, bis zum neuesten, das du eingetragen hast.</li>
        <li>
          Bei Retour zählen erst die Tipps, dann die Zeit. Aufgeben zählt wie {numberWord(MAX_REVERSE_ROWS)}{' '}
          weitere Tipps.
        </li>
        <li>Es zählen nur Tagesrätsel, ohne Hilfe gespielt. Deine eigenen kommen von selbst dazu.</li>
        <li>
          Von zwei Ergebnissen für ein Rätsel bleiben beide, und du wählst. Bis dahin zählt das mit Raster,
          sonst das schlechtere. Ein zitiertes Ergebnis zählt nicht für die Person, die es zitiert.
        </li>
        <li>
          „Sechs Versuche“ vereint Wordle, seine Verwandten in anderen Sprachen und Raten. Bei mehreren an
          einem Tag zählt der Schnitt.
        </li>
        <li>
          Andere Spiele richten sich nach deinem Datum. Liegt ein Ergebnis über einen Tag in der Zukunft,
          wartet es auf sein Datum.
        </li>
      </ul>

      <h2>Wochen und Champions</h2>
      <p>
        Eine Woche oder ein Monat ist erst am Ende gewonnen. Mit den Pfeilen blätterst du zurück, und ein Name
        zeigt dir beim Antippen Duelle und Siege. „Tabelle teilen“ schickt ein Bild der Tabelle in den Chat,
        mit einem Link, den alle öffnen können.
      </p>

      <h2>Namen</h2>
      <p>
        Wähle unter „Gruppe ändern“ eine Person, um sie umzubenennen, zwei Namen zu vereinen, „Das bin ich“ zu
        sagen, ein Ergebnis abzugeben oder die Person oder ein Ergebnis zu entfernen. Alles lässt sich
        zurücknehmen und gilt weiter, wenn du den Chat erneut einfügst.
      </p>

      <h2>Jeden Tag</h2>
      <p>
        Kopiere die Nachrichten des Tages und tippe auf „Einfügen“. Ergebnisse von Personen aus der Gruppe
        werden sofort eingetragen, mit „Rückgängig“ daneben. Unklares siehst du vorher. Einfügen lassen sich{' '}
        {MAX_CHAT_PASTE_BYTES / 1e6} MB, eine Datei darf {MAX_CHAT_FILE_BYTES / 1e6} MB Text enthalten.
      </p>
      <p>
        Auf Android teilst du eine Nachricht oder einen exportierten Chat mit der installierten App. Auf dem
        iPhone wählst du beim Export „In Dateien sichern“ und öffnest die Datei dann über „Chatdatei“.
      </p>

      <h2>Der Link zur Tabelle</h2>
      <p>
        Der Link enthält die Tabelle selbst: Namen, die neuesten Ergebnisse und die Raster des letzten Tages,
        aber keine Telefonnummer. Wer ihn hat, sieht das alles und kann die Gruppe behalten, ergänzen und
        zurückschicken. Nichts zählt dabei doppelt.
      </p>

      <h2>Versuche erraten</h2>
      <p>
        Tippe auf ein Raster mit fünf Buchstaben, um es als Retour-Rätsel zu spielen, und frag danach, ob das
        die Wörter waren. Bei Wordle gibst du das Zielwort des Tages einmal ein. Würde ein Fivefold-Raster ein
        offenes Tagesrätsel verraten, wirst du zuerst dorthin geschickt.
      </p>
    </>
  )
}
