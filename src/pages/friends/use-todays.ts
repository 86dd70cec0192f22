import type { Todays } from '../../core/league/table.ts'
import { localToday, today, useClock } from '../../platform/clock.ts'

export function useTodays(): Todays {
  return { local: useClock(localToday), app: useClock(today) }
}
