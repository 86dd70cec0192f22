import type { VNode } from 'preact'
import { text } from '../../text/text.ts'
import { BoardRow, TileBoard } from '../../ui/Board.tsx'
import { Card } from '../../ui/Card.tsx'
import { Fold } from '../../ui/Fold.tsx'
import { Symbols } from '../../ui/Symbols.tsx'
import { scoredTiles } from '../../ui/Tile.tsx'
import { DrillLink } from '../drill/DrillLink.tsx'
import { type HabitCost, habitsOf, ROUNDS_WATCHED } from './habits.ts'
import { FEWEST_ROUNDS, type Reviewed } from './trends.ts'
import './HabitCard.css'

const MOST_OTHERS = 3

interface Props {
  readonly reviewed: readonly Reviewed[]
  readonly isReviewing: boolean
}

export function HabitCard({ reviewed, isReviewing }: Props): VNode {
  const t = text.coach.trends.habits
  const habits = habitsOf(reviewed)
  const [costliest, ...others] = habits ?? []
  const rounds = Math.min(reviewed.length, ROUNDS_WATCHED)
  const none = habits ? t.none(rounds) : t.tooFew(FEWEST_ROUNDS, reviewed.length)
  return (
    <Card title={t.title} class="habits">
      {costliest ? (
        <>
          <p data-habit={costliest.habit}>
            <Symbols>{t.costliest(costliest.habit, costliest.times, rounds, costliest.guessesLost)}</Symbols>
          </p>
          <Example cost={costliest} isPrimary />
        </>
      ) : (
        <p class="quiet">{isReviewing ? t.looking : none}</p>
      )}
      {costliest && others.length > 0 && (
        <div>
          {others.slice(0, MOST_OTHERS).map((cost) => (
            <Fold
              key={cost.habit}
              isLazy
              title={
                <span class="other-habit">
                  <Symbols>{t.byHabit[cost.habit].fault}</Symbols>{' '}
                  <span class="quiet">
                    <i style={`--share:${cost.guessesLost / costliest.guessesLost}`} />
                    {t.cost(cost.guessesLost)}
                  </span>
                </span>
              }
            >
              <Example cost={cost} />
            </Fold>
          ))}
        </div>
      )}
    </Card>
  )
}

function Example({ cost, isPrimary }: { cost: HabitCost; isPrimary?: boolean }): VNode {
  const t = text.coach.trends.habits
  const { round, lapse } = cost.example
  return (
    <>
      <TileBoard label={t.example}>
        {round.rows.slice(0, lapse.row + 1).map((row, index) => (
          <div key={index} class="habit-row">
            <BoardRow label={text.coach.review.row.label(index + 1, row.word)} tiles={scoredTiles(row)} />
            {index === lapse.row && <span class="quiet">{t.thisRow}</span>}
          </div>
        ))}
      </TileBoard>
      <p class="small">
        <Symbols>{t.byHabit[cost.habit].cure}</Symbols>
      </p>
      <DrillLink round={round} row={lapse.row} look={isPrimary ? 'primary' : 'plain'} />
    </>
  )
}
