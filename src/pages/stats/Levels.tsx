import type { VNode } from 'preact'
import { languageTraits } from '../../core/language/language.ts'
import type { Mode } from '../../core/origin.ts'
import { clockText } from '../../core/reverse-share-text.ts'
import { levelsOf, traitsOf, type Variant } from '../../core/variant.ts'
import { history, useHistory } from '../../play/history.ts'
import { text } from '../../text/text.ts'
import { Card } from '../../ui/Card.tsx'

const timeText = (time: number | undefined): string => (time === undefined ? '–' : clockText(time))

interface Props {
  /** Any one of the levels. */
  readonly variant: Variant
  readonly mode: Mode
  readonly namesLanguage: boolean
}

/** Reverse's three levels side by side, with the times to beat. */
export function Levels({ variant: shown, mode, namesLanguage }: Props): VNode | null {
  const levels = useHistory(
    () =>
      Promise.all(
        levelsOf(shown).map(async (variant) => {
          const stats = await history.stats(variant, mode)
          return stats && { variant, ...stats }
        }),
      ),
    [shown, mode],
  )
  if (!levels?.every((level) => level !== undefined) || levels.every(({ played }) => played === 0))
    return null
  const words = text.reverse.byLevel
  return (
    <Card title={words.title} aside={namesLanguage && languageTraits(traitsOf(shown).language).name}>
      <table class="stats-levels">
        <thead>
          <tr>
            {Object.values(words.columns).map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {levels.map(({ variant, won, distribution, bestTime, usualTime }) => (
            <tr key={variant}>
              <th scope="row">{text.names.shortVariant(variant)}</th>
              <td>{won}</td>
              <td>{distribution[0]}</td>
              <td>{timeText(bestTime)}</td>
              <td>{timeText(usualTime)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="quiet small">
        {words.times} {mode === 'daily' && words.oneStreak}
      </p>
    </Card>
  )
}
