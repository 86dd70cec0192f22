import type { VNode } from 'preact'
import type { Mode } from '../../core/origin.ts'
import { clockText } from '../../core/reverse-share-text.ts'
import { statsOf } from '../../history/history.ts'
import { shortName, variantsIn } from '../../play/catalogue.ts'
import { history, useHistory } from '../../play/history.ts'
import { Card } from '../../ui/Card.tsx'

const timeText = (time: number | undefined): string => (time === undefined ? '–' : clockText(time))

/** Reverse's three levels side by side, with the times to beat. */
export function Levels({ mode }: { mode: Mode }): VNode | null {
  const levels = useHistory(
    () =>
      Promise.all(
        variantsIn('reverse').map(async (variant) => {
          const { rounds, failed } = await history.list(variant, mode)
          return { variant, failed, ...statsOf(variant, mode, rounds, Date.now()) }
        }),
      ),
    [mode],
  )
  if (!levels || levels.some(({ failed }) => failed) || levels.every(({ played }) => played === 0))
    return null
  return (
    <Card title="By level">
      <table class="stats-levels">
        <thead>
          <tr>
            {['Level', 'Won', 'No hints', 'Best', 'Usual'].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {levels.map(({ variant, won, distribution, bestTime, usualTime }) => (
            <tr key={variant}>
              <th scope="row">{shortName(variant)}</th>
              <td>{won}</td>
              <td>{distribution[0]}</td>
              <td>{timeText(bestTime)}</td>
              <td>{timeText(usualTime)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="quiet small">
        Times are of solves with no hints.{mode === 'daily' && ' A win at any level keeps the one streak.'}
      </p>
    </Card>
  )
}
