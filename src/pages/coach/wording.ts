import type { Option } from '../../worker/guess-jobs.ts'

/** "L, M and N". */
export function listText(items: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(items)
}

/** A chance that is neither nil nor certain is never rounded to look so. */
export function chanceText(chance: number): string {
  const percent = Math.round(100 * chance)
  return `${chance > 0 && chance < 1 ? Math.min(99, Math.max(1, percent)) : percent}%`
}

/** Where a guess leads with good play, on average and itself included. */
export function outlookText({ guesses, winChance }: Option): string {
  if (winChance < 1) return `wins ${chanceText(winChance)} of the time`
  return guesses === 1 ? 'wins at once' : `${guesses.toFixed(2)} guesses to finish`
}

export function skillName(skill: number): string {
  if (skill === 100) return 'Perfect'
  if (skill >= 90) return 'Sharp'
  if (skill >= 75) return 'Good'
  return skill >= 50 ? 'Fair' : 'Costly'
}

export function luckName(luck: number): string {
  if (luck >= 85) return 'Very lucky'
  if (luck > 60) return 'Lucky'
  if (luck >= 40) return 'About even'
  return luck > 15 ? 'Unlucky' : 'Very unlucky'
}
