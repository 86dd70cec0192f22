import { createHash } from 'node:crypto'
import type { Lexicon } from '../../src/core/lexicon.ts'
import { RULES } from '../../src/core/rules.ts'
import { hasNoRepeat, type Word } from '../../src/core/word.ts'
import { byPromise, estimateGuesses } from '../../src/solver/guess/glance.ts'
import { type OpenerCosts, openerSearch } from '../../src/solver/guess/openers.ts'
import { suggestibleWords } from '../../src/solver/guess/words-left.ts'
import { runToEnd } from '../../src/solver/search.ts'

/** Only so many words, by their letters alone, are worth an estimate. */
const ESTIMATED = 1500

export function likelyHash({ likely }: Lexicon): string {
  return createHash('sha256').update(likely.toSorted().join()).digest('hex').slice(0, 16)
}

/** Searches the `count` words with the best estimates, as many everyday words, players' `favourites` and the `commonest` answers. */
export function searchOpeners(
  lexicon: Lexicon,
  favourites: ReadonlySet<Word>,
  count: number,
  commonest = 0,
): OpenerCosts {
  const words = suggestibleWords(lexicon).filter(hasNoRepeat)
  const promising = byPromise(words, lexicon.likely)
    .slice(0, ESTIMATED)
    .map((word) => ({ word, guesses: estimateGuesses(word, lexicon.likely) }))
    .sort((a, b) => a.guesses - b.guesses)
    .map(({ word }) => word)
  const openers = new Set<Word>([
    ...promising.slice(0, count),
    ...promising.filter(lexicon.isEveryday).slice(0, count),
    ...lexicon.answers.filter(hasNoRepeat).slice(0, commonest),
    ...words.filter((word) => favourites.has(word)),
  ])
  const searches = RULES.map((rule) => openerSearch(lexicon, rule))
  return Object.fromEntries(
    [...openers].sort().map((word) => [word, searches.map((search) => runToEnd(search.costOf(word)))]),
  )
}
