import type { VNode } from 'preact'
import { Board, BoardRow } from '../../ui/Board.tsx'
import { Card } from '../../ui/Card.tsx'
import { Fold } from '../../ui/Fold.tsx'
import { scoredTiles } from '../../ui/Tile.tsx'
import { counted } from '../../ui/wording.ts'
import { DrillLink } from '../drill/DrillLink.tsx'
import { HABIT_TEXTS, type HabitCost, habitsOf, ROUNDS_WATCHED } from './habits.ts'
import { FEWEST_ROUNDS, type Reviewed } from './trends.ts'

const MOST_OTHERS = 3

export function HabitCard({
  reviewed,
  isReviewing,
}: {
  reviewed: readonly Reviewed[]
  isReviewing: boolean
}): VNode {
  const habits = habitsOf(reviewed)
  const [costliest, ...others] = habits ?? []
  const rounds = counted(Math.min(reviewed.length, ROUNDS_WATCHED), 'round')
  const none = habits
    ? `No habit stands out in your last ${rounds}.`
    : `Too few rounds to tell: it takes ${FEWEST_ROUNDS}, and you have ${reviewed.length}. Any review lets you play a position again.`
  return (
    <Card title="What costs you most" class="habits">
      {costliest ? (
        <>
          <p data-habit={costliest.habit}>
            <b>{HABIT_TEXTS[costliest.habit].fault}:</b> {costliest.times} times in your last {rounds},{' '}
            {costliest.guessesLost.toFixed(1)} guesses in all.
          </p>
          <Example cost={costliest} isPrimary />
        </>
      ) : (
        <p class="quiet">{isReviewing ? 'Looking through your rounds…' : none}</p>
      )}
      {costliest && others.length > 0 && (
        <div>
          {others.slice(0, MOST_OTHERS).map((cost) => (
            <Fold
              key={cost.habit}
              isLazy
              title={
                <span class="other-habit">
                  {HABIT_TEXTS[cost.habit].fault}{' '}
                  <span class="quiet">
                    <i style={`--share:${cost.guessesLost / costliest.guessesLost}`} />
                    {cost.guessesLost.toFixed(1)} guesses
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

function Example({
  cost: { habit, example },
  isPrimary = false,
}: {
  cost: HabitCost
  isPrimary?: boolean
}): VNode {
  const { round, lapse } = example
  return (
    <>
      <Board label="From one of your games">
        {round.rows.slice(0, lapse.row + 1).map((row, index) => (
          <div key={index} class="habit-row">
            <BoardRow label={`Row ${index + 1}, ${row.word.toUpperCase()}`} tiles={scoredTiles(row)} />
            {index === lapse.row && <span class="quiet">← cost {lapse.guessesLost.toFixed(2)}</span>}
          </div>
        ))}
      </Board>
      <p class="small">{HABIT_TEXTS[habit].cure}</p>
      <DrillLink round={round} row={lapse.row} look={isPrimary ? 'primary' : 'plain'} />
    </>
  )
}
