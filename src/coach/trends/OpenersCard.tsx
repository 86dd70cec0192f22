import type { VNode } from 'preact'
import { MAX_GUESSES } from '../../core/guess-round.ts'
import { Card } from '../../ui/Card.tsx'
import { counted } from '../../ui/wording.ts'
import { openersOf, type Reviewed } from './trends.ts'

const MOST_SHOWN = 5

export function OpenersCard({ reviewed }: { reviewed: readonly Reviewed[] }): VNode {
  const share = (guesses: number): number => guesses / (MAX_GUESSES + 1)
  return (
    <Card title="Your openers">
      <ul class="openers">
        {openersOf(reviewed)
          .slice(0, MOST_SHOWN)
          .map(({ word, rounds, guesses, expected }) => (
            <li
              key={word}
              data-opener={word}
              style={`--real:${share(guesses)};--expected:${share(expected)}`}
            >
              <span>
                <b translate={false}>{word.toUpperCase()}</b>{' '}
                <span class="quiet">{counted(rounds, 'round')}</span>
              </span>{' '}
              <span>
                <b>{guesses.toFixed(1)}</b> <span class="quiet">expected {expected.toFixed(1)}</span>
              </span>
              <i />
            </li>
          ))}
      </ul>
      <p class="quiet small">
        The bar is your average guesses, a loss counting as seven. The mark is what the coach would need after
        that word.
      </p>
    </Card>
  )
}
