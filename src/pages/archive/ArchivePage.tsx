import type { VNode } from 'preact'
import { type Day, FIRST_DAY } from '../../core/days.ts'
import type { Mode } from '../../core/origin.ts'
import { type Round, roundOfDate } from '../../core/round.ts'
import type { Variant } from '../../core/variant.ts'
import { today, useClock } from '../../platform/clock.ts'
import { keptField } from '../../platform/kept.ts'
import { history, useHistory } from '../../play/history.ts'
import { Problem } from '../../play/Problem.tsx'
import { dayResultOf } from '../../play/result/result-wording.ts'
import { VariantSelect } from '../../play/VariantSelect.tsx'
import { goTo } from '../../play/visit.ts'
import { archiveHref, dayHref, pageHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { Calendar } from '../../ui/Calendar.tsx'
import { Page } from '../../ui/Page.tsx'

const LONGEST_MONTH = 31

export function ArchivePage({ variant }: { variant: Variant }): VNode {
  const now = useClock(today)
  // Someone who works through an old month comes back to it after each round, but not days later.
  const [turned, keepTurned] = keptField(`archive/${variant}`)
  const [turnedTo = now, turnedOn = 0] = turned.split(' ').map(Number)
  const month = now - turnedOn <= 1 ? Math.min(now, turnedTo) : now
  const rounds = useHistory(() => roundsAround(variant, month), [variant, month])

  if (now < FIRST_DAY) {
    return <Problem title={text.archive.wrongClockTitle} detail={text.archive.wrongClock(now)} />
  }
  return (
    <Page
      title={text.archive.title}
      action={<VariantSelect value={variant} onChange={(other) => goTo(archiveHref(other))} />}
    >
      <Calendar
        today={now}
        opensOn={month}
        onTurn={(first) => keepTurned(`${first} ${now}`)}
        hrefOf={(day) => dayHref(variant, day)}
        resultOf={(day) => {
          const round = roundOfDate(rounds?.daily.get(day), rounds?.archive.get(day))
          return round && dayResultOf(round)
        }}
      />
      <p class="quiet small">{text.archive.streaks(pageHref('stats'))}</p>
    </Page>
  )
}

async function roundsAround(
  variant: Variant,
  day: Day,
): Promise<Record<'daily' | 'archive', Map<Day, Round>>> {
  const byDay = async (mode: Mode): Promise<Map<Day, Round>> => {
    const { rounds } = await history.list(variant, mode, {
      from: day - LONGEST_MONTH,
      to: day + LONGEST_MONTH,
    })
    return new Map(rounds.flatMap((round) => ('day' in round.origin ? [[round.origin.day, round]] : [])))
  }
  const [daily, archive] = await Promise.all([byDay('daily'), byDay('archive')])
  return { daily, archive }
}
