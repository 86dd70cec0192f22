import type { Time } from '../../core/days.ts'
import { MAX_GUESSES } from '../../core/guess-round.ts'
import { mean } from '../../core/mean.ts'
import { isWon, type PlayedRound } from '../../core/played-round.ts'
import type { Word } from '../../core/word.ts'
import type { Summary } from '../../worker/guess-jobs.ts'

export interface Reviewed {
  readonly round: PlayedRound
  readonly at: Time
  readonly summary: Summary
}

/** Under this many rounds there is no usual skill, and no habit. */
export const FEWEST_ROUNDS = 5

/** Recent form and the long run each need ten rounds. */
export const FEWEST_FOR_TREND = 20

const MOST_RECENT = 30

/** The mean of the recent `scores`, which are oldest first. None with too few. */
export function usualOf(scores: readonly number[]): number | undefined {
  if (scores.length < FEWEST_ROUNDS) return undefined
  return formOf(scores)?.recent ?? Math.round(mean(scores))
}

export interface Form {
  /** How many of the newest rounds count as recent. */
  readonly rounds: number
  readonly recent: number
  readonly before: number
  /** `steady` unless the gap is over two standard errors, which chance alone seldom gives. */
  readonly direction: 'up' | 'down' | 'steady'
}

/** Recent scores against those before them. `scores` are oldest first. None with too few. */
export function formOf(scores: readonly number[]): Form | undefined {
  if (scores.length < FEWEST_FOR_TREND) return undefined
  const rounds = Math.min(MOST_RECENT, scores.length >> 1)
  const [late, early] = [scores.slice(-rounds), scores.slice(0, -rounds)]
  const [recent, before] = [Math.round(mean(late)), Math.round(mean(early))]
  const noise = 2 * Math.sqrt(varianceOfMean(late) + varianceOfMean(early))
  const isClear = recent !== before && Math.abs(mean(late) - mean(early)) > noise
  return { rounds, recent, before, direction: !isClear ? 'steady' : recent > before ? 'up' : 'down' }
}

function varianceOfMean(values: readonly number[]): number {
  const centre = mean(values)
  return mean(values.map((value) => (value - centre) ** 2)) / (values.length - 1)
}

/** Each score averaged with its neighbours, the nearer counting for more. */
export function smoothed(scores: readonly number[]): number[] {
  const reach = Math.max(4, Math.round(scores.length / 5))
  return scores.map((_, index) => {
    let [sum, weights] = [0, 0]
    for (
      let other = Math.max(0, index - reach);
      other <= Math.min(scores.length - 1, index + reach);
      other++
    ) {
      const weight = reach + 1 - Math.abs(other - index)
      sum += weight * (scores[other] ?? 0)
      weights += weight
    }
    return sum / weights
  })
}

export interface OpenerRecord {
  readonly word: Word
  readonly rounds: number
  /** The player's mean, a loss counting as seven. */
  readonly guesses: number
  /** The mean that the word would give with the coach playing on. */
  readonly expected: number
}

/** The most played first, and of equals the latest. `reviewed` is oldest first. */
export function openersOf(reviewed: readonly Reviewed[]): OpenerRecord[] {
  const byWord = new Map<Word, Reviewed[]>()
  for (const one of reviewed.toReversed()) {
    const word = one.round.rows[0]?.word
    if (word) byWord.get(word)?.push(one) ?? byWord.set(word, [one])
  }
  const records = [...byWord].map(([word, rounds]) => ({
    word,
    rounds: rounds.length,
    guesses: mean(rounds.map(({ round }) => (isWon(round) ? round.rows.length : MAX_GUESSES + 1))),
    expected: mean(rounds.map(({ summary }) => summary.expectedGuesses)),
  }))
  return records.sort((a, b) => b.rounds - a.rounds)
}
