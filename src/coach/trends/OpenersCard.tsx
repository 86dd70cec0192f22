import type { VNode } from 'preact'
import { MAX_GUESSES } from '../../core/guess-round.ts'
import { text } from '../../text/text.ts'
import { Card } from '../../ui/Card.tsx'
import { openersOf, type Reviewed } from './trends.ts'
import './OpenersCard.css'

const MOST_SHOWN = 5

export function OpenersCard({ reviewed }: { reviewed: readonly Reviewed[] }): VNode {
  const t = text.coach.trends.openers
  const share = (guesses: number): number => guesses / (MAX_GUESSES + 1)
  return (
    <Card title={t.title}>
      <ul class="bare-list openers">
        {openersOf(reviewed)
          .slice(0, MOST_SHOWN)
          .map(({ word, rounds, guesses, expected }) => (
            <li
              key={word}
              data-opener={word}
              style={`--real:${share(guesses)};--expected:${share(expected)}`}
            >
              <span>
                <b translate={false}>{word.toUpperCase()}</b> <span class="quiet">{t.rounds(rounds)}</span>
              </span>{' '}
              <span>
                <b>{text.formats.number(guesses, 1)}</b> <span class="quiet">{t.expected(expected)}</span>
              </span>
              <i />
            </li>
          ))}
      </ul>
      <p class="quiet small">{t.legend}</p>
    </Card>
  )
}
