import { fitting } from '../../src/core/groups.ts'
import { MAX_GUESSES } from '../../src/core/guess-round.ts'
import { inLanguage } from '../../src/core/language/language.ts'
import type { Lexicon } from '../../src/core/lexicon.ts'
import type { PlayedRound } from '../../src/core/played-round.ts'
import { pick, type Random, seededRandom, shuffled } from '../../src/core/random.ts'
import { findBreach, type Rule } from '../../src/core/rules.ts'
import { type Row, scoredRow } from '../../src/core/score.ts'
import { hasNoRepeat, isWord, type Word } from '../../src/core/word.ts'

/** Some of these were searched ahead, and some are left to the coach. */
const SENSIBLE = 'crane slate adieu stare audio raise house train money world cloud pious chair point brake'
const BAD = 'fuzzy mamma vivid queue puppy'
const RULES_IN_TURN: readonly Rule[] = ['free', 'hard', 'free', 'strict', 'free', 'hard', 'free']

export interface BenchRound extends PlayedRound {
  readonly hasSensibleOpener: boolean
}

/** Seeded rounds, a quarter with a bad opener, by a player who sometimes ignores the clues. */
export function variedRounds(lexicon: Lexicon, count: number): BenchRound[] {
  const random = seededRandom(4)
  const openers = openersFor(lexicon, random)
  return Array.from({ length: count }, (_, index) => {
    const opener = openers[index % openers.length] as Word
    const answer = pick(lexicon.likely, random) ?? opener
    const rule = RULES_IN_TURN[index % RULES_IN_TURN.length] ?? 'free'
    const rows: Row[] = [scoredRow(opener, answer)]
    while (rows.length < MAX_GUESSES && rows.at(-1)?.word !== answer) {
      const allowed = (word: Word): boolean => !findBreach(rule, rows, word)
      const choices = random() < 0.2 ? lexicon.everyday.filter(allowed) : fitting(lexicon.everyday, rows)
      rows.push(scoredRow(pick(choices, random) ?? answer, answer))
    }
    return { ...inLanguage(lexicon.language), answer, rows, rule, hasSensibleOpener: hasNoRepeat(opener) }
  })
}

/** In other packs, everyday words stand in: with no letter twice for the sensible, with two repeats for the bad. */
function openersFor(lexicon: Lexicon, random: Random): Word[] {
  if (lexicon.language === 'en' && isWord(lexicon.likely[0]))
    return `${SENSIBLE} ${BAD}`.split(' ').filter(isWord)
  const words = shuffled(lexicon.everyday, random)
  const isBad = (word: Word): boolean => new Set(word).size <= word.length - 2
  return [...words.filter(hasNoRepeat).slice(0, 15), ...words.filter(isBad).slice(0, 5)]
}
