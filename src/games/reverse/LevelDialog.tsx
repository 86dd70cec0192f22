import type { VNode } from 'preact'
import type { Day } from '../../core/days.ts'
import type { ReverseRound } from '../../core/reverse-round.ts'
import { roundOfDate } from '../../core/round.ts'
import { RULES, type Rule } from '../../core/rules.ts'
import { changeSettings } from '../../platform/settings.ts'
import { skipPractice } from '../../play/find-round.ts'
import { history, useHistory } from '../../play/history.ts'
import { dayResultOf } from '../../play/result/result-wording.ts'
import { goTo } from '../../play/visit.ts'
import { dayHref, practiceHref } from '../../routing/routes.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { RULE_NAMES } from '../../ui/wording.ts'
import { capitalised, RULE_LINES } from './wording.ts'

interface Props {
  readonly round: ReverseRound
  readonly onWarmUp: (() => void) | undefined
  readonly onClose: () => void
}

/** The round's level, and the way to the others: that date's puzzles, or a new Practice round. */
export function LevelDialog({ round: { origin, rule }, onWarmUp, onClose }: Props): VNode {
  const title = { daily: 'Levels', archive: 'Levels', practice: 'New puzzle', custom: RULE_NAMES[rule] }
  return (
    <Dialog title={title[origin.mode]} onClose={onClose}>
      {origin.mode === 'custom' ? (
        <p>{RULE_LINES[rule]}</p>
      ) : (
        <div class="levels">
          {RULES.map((level) =>
            'day' in origin ? (
              <DatedLevel key={level} level={level} day={origin.day} isCurrent={level === rule} />
            ) : (
              <button
                key={level}
                type="button"
                data-final
                aria-current={level === rule}
                onClick={() => practise(level)}
              >
                <b>{RULE_NAMES[level]}</b> <span class="quiet small">{RULE_LINES[level]}</span>
              </button>
            ),
          )}
        </div>
      )}
      <div class="actions">
        {onWarmUp && (
          <button type="button" class="button" onClick={onWarmUp}>
            {RULE_NAMES[rule]} warm-up
          </button>
        )}
        <button type="button" class="button" onClick={() => print()}>
          Print this puzzle
        </button>
      </div>
    </Dialog>
  )
}

async function practise(level: Rule): Promise<void> {
  changeSettings({ reverseLevel: level })
  await skipPractice(history, 'reverse')
  goTo(practiceHref('reverse'))
}

function DatedLevel({ level, day, isCurrent }: { level: Rule; day: Day; isCurrent: boolean }): VNode {
  const variant = `reverse-${level}` as const
  const round = useHistory(
    async () =>
      roundOfDate(
        await history.load(variant, { mode: 'daily', day }),
        await history.load(variant, { mode: 'archive', day }),
      ),
    [variant, day],
  )
  return (
    <a href={dayHref(variant, day)} aria-current={isCurrent}>
      <b>{RULE_NAMES[level]}</b> <span class="small">{round && capitalised(dayResultOf(round).text)}</span>{' '}
      <span class="quiet small">{RULE_LINES[level]}</span>
    </a>
  )
}
