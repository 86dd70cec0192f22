/**
 * What a strategy spends on a set of answers: its guesses, summed over all of them, plus `LOSS` for
 * each answer that it fails to find in time. The cheapest wins most often, and then soonest.
 */
export type Cost = number

/** More than six guesses for each of 20,000 answers, so that no saving in guesses pays for a loss. */
export const LOSS: Cost = 2 ** 17

export interface Outlook {
  /** Guesses still to be made, on average. A loss counts as one more than were left. */
  readonly guesses: number
  readonly winChance: number
}

function lossesIn(cost: Cost): number {
  return Math.floor(cost / LOSS)
}

function guessesIn(cost: Cost): number {
  return cost % LOSS
}

export function outlookOf(cost: Cost, answerCount: number): Outlook {
  const losses = lossesIn(cost)
  return { guesses: (guessesIn(cost) + losses) / answerCount, winChance: 1 - losses / answerCount }
}

/** Below 0 if `a` is the better: the likelier win, then the fewer guesses. */
export function compareOutlooks(a: Outlook, b: Outlook): number {
  return b.winChance - a.winChance || a.guesses - b.guesses
}

/**
 * A rule of thumb, fitted to solved sets: what one more answer costs, beyond the two guesses that it
 * would need alone, when it joins `crowd` others with the same clues.
 */
export function clashCostIn(crowd: number): number {
  return crowd === 0 ? 0 : 1 + 0.13 * Math.log2(crowd)
}
