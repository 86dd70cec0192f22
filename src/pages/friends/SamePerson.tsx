import type { VNode } from 'preact'
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks'
import type { Decision, Group } from '../../core/league/group.ts'
import { merging } from '../../core/league/players.ts'
import { askedIfSame, likelyPairs } from '../../core/league/same-person.ts'
import { text } from '../../text/text.ts'
import { Card } from '../../ui/Card.tsx'
import { News } from '../../ui/Live.tsx'
import { isUnderFinger } from '../../ui/second-tap.ts'
import { shownPlayers } from './names.ts'
import type { OnChange } from './use-groups.ts'
import './SamePerson.css'

/** Asks once whether two names are one person, a pair at a time. */
export function SamePerson({ group, onChange }: { group: Group; onChange: OnChange }): VNode | null {
  const words = text.link.same
  const [pair] = useMemo(
    () =>
      (group.adds?.length ?? 0) + group.sheets.length > 1 ? likelyPairs(group, shownPlayers(group)) : [],
    [group],
  )
  const [answered, setAnswered] = useState<string>()
  const answers = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    // The first question can come up where "Add results" was. Measure once the page has scrolled to its top.
    queueMicrotask(() => answers.current?.toggleAttribute('data-lowered', isUnderFinger(answers.current)))
  }, [Boolean(pair)])
  if (!pair) return null
  const { from, into, results } = pair
  const topic = askedIfSame(from.id, into.id)
  const answer = (decision: Decision, message: string): void => {
    setAnswered(topic)
    onChange({ [topic]: 'yes', ...decision }, message)
  }
  // The next pair waits to be called up. In the place of the last, a double tap would answer for it too.
  const isAsked = answered === undefined || answered === topic
  return (
    <Card title={words.title} class="same-person">
      <News class={isAsked ? 'question' : 'unseen'}>
        {isAsked && (
          <>
            <b>{words.question(from.name, into.name)}</b> <span class="quiet">{words.why(results)}</span>
          </>
        )}
      </News>
      <div ref={answers} class="actions">
        <button
          type="button"
          class={isAsked ? 'button primary' : 'button'}
          onClick={() =>
            isAsked ? answer(merging(from, into), words.merged(from.name, into.name)) : setAnswered(undefined)
          }
        >
          {isAsked ? words.yes : words.next}
        </button>
        {isAsked && (
          <button
            type="button"
            class="button"
            onClick={() => answer({}, words.keptApart(from.name, into.name))}
          >
            {words.no}
          </button>
        )}
      </div>
    </Card>
  )
}
