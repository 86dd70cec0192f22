import type { Lexicon, Tier } from '../../core/lexicon.ts'
import { hintsOf } from '../../core/reverse-play.ts'
import { fillingOf, type ReverseRound, shownWords } from '../../core/reverse-round.ts'
import type { Word } from '../../core/word.ts'
import type { Search } from '../search.ts'
import { isEveryday, optionsOf, wordsOf } from './completion.ts'
import { findSolution } from './find-solution.ts'

export interface Rarity {
  /** The mean of the player's own words, from 0 for the commonest there is to 100. */
  readonly score: number
  readonly rarest: Word
}

export interface ReverseReview {
  /** A solution in everyday words that is not the board's, if there is one. */
  readonly another: readonly Word[] | undefined
  /** Missing if hints gave every word. */
  readonly rarity: Rarity | undefined
}

/** Only everyday words have an order of their own. They share the scale up to tier 2's figure. */
const TIER_RARITY: Record<Tier, number> = { 1: 60, 2: 60, 3: 70, 4: 85, 5: 100 }

export function rarityOf(lexicon: Lexicon, word: Word): number {
  const most = TIER_RARITY[lexicon.tierOf(word)]
  if (lexicon.tierOf(word) > 2) return most
  // The root spreads out the common end, where most words that come to mind lie.
  return most * Math.sqrt(Math.min(1, lexicon.rankOf(word) / lexicon.everyday.length))
}

/** What there is to say of a finished round. */
export function* reviewRound(lexicon: Lexicon, round: ReverseRound): Search<ReverseReview> {
  return { another: yield* anotherSolution(lexicon, round), rarity: rarityOfRound(lexicon, round) }
}

function rarityOfRound(lexicon: Lexicon, round: ReverseRound): Rarity | undefined {
  const hinted = hintsOf(round).flatMap((hint) => (hint.step === 'word' ? hint.word : []))
  const own = fillingOf(round)
    .filter((word): word is Word => word !== undefined && !hinted.includes(word))
    .map((word) => ({ word, rarity: rarityOf(lexicon, word) }))
    .sort((a, b) => b.rarity - a.rarity)
  if (!own[0]) return undefined
  const total = own.reduce((sum, { rarity }) => sum + rarity, 0)
  return { score: Math.round(total / own.length), rarest: own[0].word }
}

/** Each row in turn gives up the board's word, if everyday words still solve the puzzle then. */
function* anotherSolution(lexicon: Lexicon, round: ReverseRound): Search<Word[] | undefined> {
  const { puzzle, rule } = round
  const board = shownWords(round)
  let options = optionsOf(lexicon, { ...puzzle, rule }, []).map((open) => open.filter(isEveryday))
  let another: Word[] | undefined
  for (const row of puzzle.rows.keys()) {
    const narrower = options.with(row, options[row]?.filter(({ word }) => word !== board[row]) ?? [])
    const solution = yield* findSolution(rule, narrower)
    if (solution) [options, another] = [narrower, wordsOf(solution)]
  }
  return another
}
