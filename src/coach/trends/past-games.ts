import { useEffect, useState } from 'preact/hooks'
import type { Time } from '../../core/days.ts'
import { type Language, languageOf } from '../../core/language/language.ts'
import { type PlayedRound, playedCode, playedRound, readPlayedCode } from '../../core/played-round.ts'
import { isRoundOf } from '../../core/round.ts'
import type { Word } from '../../core/word.ts'
import { packName, packOf } from '../../core/word-pack.ts'
import { inOrderPlayed, isWrongTime } from '../../history/history.ts'
import { history, useHistory } from '../../play/history.ts'
import { ask, WorkerLost } from '../../worker/client.ts'
import {
  cacheSummary,
  countsForTrends,
  finishedAt,
  forgetSummaries,
  isCurrent,
  loadSummaries,
  summaries,
} from './summaries.ts'

/** The long run is this long at most, which bounds the work of a first visit. */
const MOST_GAMES = 1000

/** A worker lost this many times running cannot load that pack of words, so its other rounds are not tried. */
const MOST_LOSSES = 3

export interface PastGame {
  readonly round: PlayedRound
  readonly code: string
  /** 0 where it is not known. */
  readonly at: Time
}

export interface Past {
  /** Oldest first. */
  readonly games: readonly PastGame[]
  /** All of them, however old, so that each can be found and removed. */
  readonly kept: readonly PastGame[]
  /** History could not be read, so there may be more. */
  readonly failed: boolean
}

/** Guess in every language and length, in every mode but Custom, and the games kept from elsewhere. */
async function loadPast(): Promise<Past> {
  const [{ rounds, elsewhere, failed }] = await Promise.all([history.guessGames(), loadSummaries()])
  const byTime = (a: { at: Time }, b: { at: Time }): number => a.at - b.at
  const now = Date.now()
  let at = 0
  const here = inOrderPlayed(rounds, now)
    .flatMap((saved) => (isRoundOf('guess', saved) && countsForTrends(saved) ? [saved] : []))
    .slice(-MOST_GAMES)
    .map((saved): PastGame => {
      // A round that a wrong clock dated stays after the one played before it.
      if (!isWrongTime(finishedAt(saved), now)) at = finishedAt(saved)
      const round = playedRound(saved)
      return { round, code: playedCode(round), at }
    })
  const kept = elsewhere
    .flatMap(({ code, keptAt }): PastGame[] => {
      const round = readPlayedCode(code)
      return round ? [{ round, code, at: isWrongTime(keptAt, now) ? 0 : keptAt }] : []
    })
    .sort(byTime)
  // The same words count once, though they were played here and also typed in, or kept under two rules.
  const wordsOf = ({ round }: PastGame): string => playedCode({ ...round, rule: 'free' })
  const typedIn = new Map(kept.map((game) => [wordsOf(game), game]))
  for (const game of here) typedIn.delete(wordsOf(game))
  const games = [...here, ...typedIn.values()].sort(byTime).slice(-MOST_GAMES)
  return { games, kept, failed }
}

/** Players change their opener, so only this many games are asked. */
const OPENERS_WATCHED = 30

/** The first guess that the player has made most often of late, if more than once. */
export async function usualOpener(language: Language, length: number): Promise<Word | undefined> {
  const openers = (await loadPast()).games
    .filter(({ round }) => languageOf(round) === language && round.answer.length === length)
    .slice(-OPENERS_WATCHED)
    .flatMap(({ round }) => round.rows[0]?.word ?? [])
  const times = (word: Word): number => openers.filter((other) => other === word).length
  return openers.toSorted((a, b) => times(a) - times(b)).findLast((word) => times(word) > 1)
}

/** The player's games. Unless it is paused, the worker reviews those not cached, the newest first. */
export function usePast(isPaused: boolean): { past: Past | undefined; isStuck: boolean } {
  const past = useHistory(loadPast, [], (key) => /^(\w\w-)?guess/.test(key))
  const [isStuck, setStuck] = useState(false)
  useEffect(() => {
    if (!past || isPaused) return undefined
    const left = new AbortController()
    setStuck(false)
    reviewAll(past, left.signal, () => setStuck(true))
    return () => left.abort()
  }, [past, isPaused])
  return { past, isStuck }
}

async function reviewAll({ games, failed }: Past, signal: AbortSignal, onFault: () => void): Promise<void> {
  const erasures = history.erasures.peek()
  const wanted = new Set(games.map(({ code }) => code))
  if (!failed) forgetSummaries([...(summaries.peek()?.keys() ?? [])].filter((code) => !wanted.has(code)))
  // Games with no summary come before those whose summary is only out of date.
  const isCached = ({ code }: PastGame): number => Number(summaries.peek()?.has(code) ?? false)
  const lossesInARow = new Map<string, number>()
  for (const { round, code, at } of games.toReversed().sort((a, b) => isCached(a) - isCached(b))) {
    const pack = packOf(round)
    const losses = lossesInARow.get(packName(pack)) ?? 0
    if (isCurrent(summaries.peek()?.get(code)) || losses >= MOST_LOSSES) continue
    const summary = await ask('summariseRound', round, pack, { signal }).catch((error: Error) => error)
    if (signal.aborted || erasures !== history.erasures.peek()) return
    lossesInARow.set(packName(pack), summary instanceof WorkerLost ? losses + 1 : 0)
    if (summary instanceof Error) onFault()
    else cacheSummary(code, at, summary)
  }
}
