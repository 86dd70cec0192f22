import type { VNode } from 'preact'
import { BOARD_COUNTS, guessesAllowed } from '../../../core/boards-round.ts'
import type { Word } from '../../../core/word.ts'
import { dailyHref, Example, ScoredRow, Symbols } from '../../../pages/help/parts.ts'
import { or } from '../grammar.ts'
import { names } from '../names.ts'

const GUESS = 'tafel' as Word
const ANSWERS = ['apfel', 'stern'] as Word[]

export function SeveralBoards(): VNode {
  return (
    <>
      <p>
        Zwei, vier oder acht Wörter sind versteckt, jedes auf seinem Brett, und du hast{' '}
        {or(BOARD_COUNTS.map(guessesAllowed))} Versuche für alle. Jeder Versuch gilt für jedes noch offene
        Brett, ein Wort bringt also verschiedene Hinweise:
      </p>
      {ANSWERS.map((answer) => (
        <Example key={answer} answer={answer}>
          <ScoredRow guess={GUESS} answer={answer} />
        </Example>
      ))}
      <h2>Was du siehst</h2>
      <ul>
        <li>
          <Symbols>
            Jede Taste trägt ein Zeichen für jedes offene Brett, in der Reihenfolge der Bretter. Ist kein
            Platz für ✓, ↔ und ×, stehen dort Strich, Raute und Punkt.
          </Symbols>
        </li>
        <li>
          Tippe auf ein Brett oder oben auf seine Zahl, und die Tasten zeigen nur dieses Brett. Tippe die Zahl
          noch einmal an, und sie zeigen alle. Pfeil auf und ab tun dasselbe.
        </li>
        <li>
          Buchstaben, deren Platz du kennst, stehen blass in der Eingabezeile. Die noch ohne Platz stehen in
          der Ecke des Bretts.
        </li>
        <li>Ein gelöstes Brett klappt bis zum Ende der Runde zu.</li>
      </ul>
      <h2>Gut spielen</h2>
      <p>
        Jedes Zielwort braucht einen eigenen Versuch, fünf hast du also übrig. Nimm zwei für häufige
        Buchstaben und löse dann das Brett, bei dem du am weitesten bist: Sein Wort bringt Hinweise für die
        anderen. Bist du dir bei einem Wort sicher, spiel es sofort.
      </p>
      <p>Schwer und Streng gelten hier nicht. Jede Größe hat Tagesrätsel, Serie und Statistik für sich.</p>
      <div class="actions">
        {BOARD_COUNTS.map((count) => (
          <a key={count} class="button" href={dailyHref(`boards-${count}`)}>
            {names.variant(`boards-${count}`)}
          </a>
        ))}
      </div>
    </>
  )
}
