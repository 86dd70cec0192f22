import type { Option } from '../../../worker/guess-jobs.ts'

/** A chance that is not certain is never rounded up to look so. */
export function chanceText(chance: number): string {
  return `${chance > 0.99 ? Math.floor(1000 * chance) / 10 : Math.round(100 * chance)}%`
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
