import { createHash } from 'node:crypto'
import type { Lexicon } from '../../src/core/lexicon.ts'
import { RULES, type Rule } from '../../src/core/rules.ts'
import { hasNoRepeat, type Word } from '../../src/core/word.ts'
import { Engine, FULL_WIDTH } from '../../src/solver/guess/engine.ts'
import { estimateGuesses } from '../../src/solver/guess/glance.ts'
import { narrowSearch } from '../../src/solver/guess/opener-verdict.ts'
import type { OpenerCosts } from '../../src/solver/guess/openers.ts'
import { suggestibleWords } from '../../src/solver/guess/words-left.ts'
import { runToEnd } from '../../src/solver/search.ts'

const MOST_PROMISING = 60
const MOST_PROMISING_EVERYDAY = 70

/** Openers that players like, whatever their merit. */
const FAVOURITES = `about adieu adore aisle alone arise arose audio canoe dream early earth great heart house
  irate later learn media mouse ocean orate ouija plant raise ratio roast roate soare stare steam store tears train`

export function answersHash({ answers }: Lexicon): string {
  return createHash('sha256').update(answers.toSorted().join()).digest('hex').slice(0, 16)
}

/** Costs openers by a full search, as `bench:solver` would. */
export function openerSearch(lexicon: Lexicon, rule: Rule): (word: Word) => number {
  const engine = new Engine({ answers: lexicon.answers, guesses: suggestibleWords(lexicon), rule })
  return (word) => runToEnd(engine.costOf(engine.positionAfter([]), word, FULL_WIDTH[rule]))
}

/** The other answers with five different letters, which are what most people open with. */
export function searchNarrowly(lexicon: Lexicon, searched: OpenerCosts['costs']): OpenerCosts['narrow'] {
  const searches = RULES.map((rule) => narrowSearch(lexicon, { answers: lexicon.answers, rule }))
  const words = lexicon.answers.filter((word) => hasNoRepeat(word) && !searched[word])
  return Object.fromEntries(
    words.sort().map((word) => [word, searches.map((search) => runToEnd(search(word)))]),
  )
}

export function searchOpeners(lexicon: Lexicon): OpenerCosts {
  const byPromise = suggestibleWords(lexicon)
    .filter(hasNoRepeat)
    .map((word) => ({ word, guesses: estimateGuesses(word, lexicon.answers) }))
    .sort((a, b) => a.guesses - b.guesses)
    .map(({ word }) => word)
  const openers = new Set([
    ...byPromise.slice(0, MOST_PROMISING),
    ...byPromise.filter((word) => lexicon.isEveryday(word)).slice(0, MOST_PROMISING_EVERYDAY),
    ...byPromise.filter((word) => FAVOURITES.includes(word)),
  ])
  const searches = RULES.map((rule) => openerSearch(lexicon, rule))
  const costs = [...openers].sort().map((word) => {
    const [free = 0, hard = 0, strict = 0] = searches.map((search) => search(word))
    return [word, { free, hard, strict }] as const
  })
  const searched = Object.fromEntries(costs)
  return { answers: answersHash(lexicon), costs: searched, narrow: searchNarrowly(lexicon, searched) }
}
