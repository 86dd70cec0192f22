import type { VNode } from 'preact'
import type { Day } from '../../core/days.ts'
import { languageOf } from '../../core/language/language.ts'
import { type ReverseRound, reverseStatus, timeSpent } from '../../core/reverse-round.ts'
import { clockText } from '../../core/reverse-share-text.ts'
import { isRoundOf, roundOfDate } from '../../core/round.ts'
import { RULES, type Rule } from '../../core/rules.ts'
import { type Variant, variantIn } from '../../core/variant.ts'
import { changeSettings } from '../../platform/settings.ts'
import { skipPractice } from '../../play/find-round.ts'
import { history, useHistory } from '../../play/history.ts'
import { goTo } from '../../play/visit.ts'
import { dayHref, practiceHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { Dialog } from '../../ui/Dialog.tsx'

interface Props {
  readonly round: ReverseRound
  readonly onWarmUp: (() => void) | undefined
  readonly onClose: () => void
}

/** The round's level, and the way to the others: that date's puzzles, or a new Practice round. */
export function LevelDialog({ round: { origin, rule, puzzle }, onWarmUp, onClose }: Props): VNode {
  const { levels, ruleLine } = text.reverse
  const language = languageOf(puzzle)
  const title =
    'day' in origin ? levels.title : origin.mode === 'custom' ? text.names.rule[rule] : levels.practiceTitle
  const practise = async (level: Rule): Promise<void> => {
    const variant = variantIn(language, 'reverse')
    changeSettings({ reverseLevel: level })
    await skipPractice(history, variant)
    goTo(practiceHref(variant))
  }
  const choice = (level: Rule): VNode => {
    const variant = variantIn(language, `reverse-${level}`)
    const name = <b>{text.names.rule[level]}</b>
    const line = <span class="quiet small">{ruleLine[level]}</span>
    return 'day' in origin ? (
      <a key={level} href={dayHref(variant, origin.day)} aria-current={level === rule}>
        {name} <DayStatus variant={variant} day={origin.day} /> {line}
      </a>
    ) : (
      <button
        key={level}
        type="button"
        data-final
        aria-current={level === rule}
        onClick={() => practise(level)}
      >
        {name} {line}
      </button>
    )
  }
  return (
    <Dialog title={title} onClose={onClose}>
      {origin.mode === 'custom' ? <p>{ruleLine[rule]}</p> : <div class="levels">{RULES.map(choice)}</div>}
      <div class="actions">
        {onWarmUp && (
          <button type="button" class="button" onClick={onWarmUp}>
            {levels.warmUp(rule)}
          </button>
        )}
        <button type="button" class="button" onClick={() => print()}>
          {levels.print}
        </button>
      </div>
    </Dialog>
  )
}

function DayStatus({ variant, day }: { variant: Variant; day: Day }): VNode | null {
  const load = (mode: 'daily' | 'archive') => history.load(variant, { mode, day })
  const round = useHistory(
    async () => roundOfDate(await load('daily'), await load('archive')),
    [variant, day],
  )
  if (!round || !isRoundOf('reverse', round)) return null
  const { unfinished, solvedIn, gaveUp } = text.reverse.levels
  const statuses = { playing: unfinished, won: solvedIn(clockText(timeSpent(round))), lost: gaveUp }
  return <span class="small">{statuses[reverseStatus(round)]}</span>
}
