import { type DayFacts, type DayPlan, planDay } from '../core/day/plan.ts'
import { dayAt, type Time } from '../core/days.ts'
import { type Language, languageTraits } from '../core/language/language.ts'
import { traitsOf, type Variant } from '../core/variant.ts'
import { countStreak, takesBaseline } from '../history/history.ts'
import { todayAt } from '../platform/clock.ts'
import { settings } from '../platform/settings.ts'
import { playersLanguage } from '../platform/words-language.ts'
import { text } from '../text/text.ts'
import { history, useHistory } from './history.ts'

/** How the player's day stands at `now`; undefined until history has answered. */
export function useDayPlan(now: Time): DayPlan | undefined {
  const { pinned, dropped } = settings.value
  const language = playersLanguage.value
  const today = todayAt(now)
  return useHistory(async () => {
    const [rounds, { baseline }] = await Promise.all([history.dailies(), history.baseline()])
    const streakOf: DayFacts['streakOf'] = (variant, dailies, at) =>
      countStreak(dailies, takesBaseline(variant, 'daily') ? baseline : undefined, at)
    const plan = planDay({ now, today, rounds, language, pinned, dropped, streakOf })
    // A day that could not be read is not a day that was missed.
    return history.fault.value ? { ...plan, missed: undefined } : plan
  }, [today, dayAt(now), language, pinned, dropped])
}

/** The player's own first, and then those of their other games. */
export function languagesOf(plan: DayPlan | undefined): Language[] {
  const others = plan?.mine.map(({ variant }) => traitsOf(variant).language) ?? []
  return [...new Set([playersLanguage.value, ...others])]
}

/** It names the game's language wherever there could be doubt. */
export function gameName(variant: Variant, plan: DayPlan | undefined): string {
  const { language } = traitsOf(variant)
  const name = text.today.gameName(variant)
  const isPlain = languagesOf(plan).every((other) => other === language)
  return isPlain ? name : text.language.inLanguage(name, languageTraits(language).name)
}
