import type { VNode } from 'preact'
import { closingTime, type Day, FIRST_DAY, puzzleNumber } from '../../../core/days.ts'
import { archiveHref, dailyHref, HOME, lastLevel, pageHref, practiceHref } from '../../../pages/help/parts.ts'
import { dates } from '../dates.ts'

export function Daily({ today: day }: { today: Day }): VNode {
  const closing = new Date(closingTime(day)).toLocaleDateString('de', { weekday: 'long' })
  return (
    <>
      {day >= FIRST_DAY && (
        <section class="card stack">
          <h2>Nr. {puzzleNumber(day)}</h2>
          <p>
            Das heutige Rätsel ist das vom {dates.long(day)}. Für deine Serie zählt es bis {closing} um{' '}
            <b>{dates.time(closingTime(day))}</b> deiner Zeit.
          </p>
          <div class="actions">
            <a class="button primary" href={HOME}>
              Raten spielen
            </a>
            <a class="button" href={dailyHref(lastLevel())}>
              Retour spielen
            </a>
          </div>
        </section>
      )}
      <p>
        Jedes Spiel hat ein Tagesrätsel, auf der ganzen Welt dasselbe. Es erscheint um 0 Uhr UTC: in
        Mitteleuropa um 1 Uhr, im Sommer um 2 Uhr, in Amerika schon am Vortag. Dort kannst du in den{' '}
        <a href={pageHref('settings')}>Optionen</a> „Meine Mitternacht“ einschalten, um bei deinem Datum zu
        bleiben.
      </p>

      <h2>Deine Spiele</h2>
      <p>
        <a href={pageHref('today')}>Heute</a> zeigt die Spiele, die du in der letzten Woche gespielt hast, und
        alle, die du unter „Mehr Spiele“ anheftest. Bist du fertig, teilst du sie alle auf einmal.
      </p>

      <h2>Serien</h2>
      <p>
        Gewinne jedes Tagesrätsel, solange es offen ist, und deine Serie wächst. Offen ist es an seinem Datum
        und am Tag danach, du kannst das von gestern also nachholen. Hängt eine Serie daran, steht es unter
        „Heute“ ganz oben. Eine Niederlage beendet die Serie, ebenso ein Tagesrätsel, das ungelöst abläuft.
      </p>

      <h2>Lust auf mehr?</h2>
      <p>
        Die <a href={practiceHref('guess')}>Übung</a> ist unbegrenzt und gibt Tipps. Im{' '}
        <a href={archiveHref('guess')}>Archiv</a> liegt jeder frühere Tag. Beide haben ihre eigene Statistik
        und können eine Serie weder beenden noch retten.
      </p>

      <h2>Dein Verlauf</h2>
      <p>
        Jeder Zug wird sofort gespeichert, in diesem Browser auf diesem Gerät. Die{' '}
        <a href={pageHref('stats')}>Bilanz</a> zeigt alles. Ein Konto gibt es nicht: Löschst du die
        Browserdaten, ist der Verlauf weg. In den <a href={pageHref('settings')}>Optionen</a> sicherst du ein
        Backup oder ziehst auf ein neues Handy um.
      </p>
    </>
  )
}
