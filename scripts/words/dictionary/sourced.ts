// The recipe that every language but English shares: a dictionary's forms, ranked by subtitles, and corrected by lists.
import { fold } from '../../../src/core/language/alphabet.ts'
import { alphabetOf } from '../../../src/core/language/language.ts'
import type { Tier } from '../../../src/core/lexicon.ts'
import { isWordIn, type Word } from '../../../src/core/word.ts'
import type { PackId } from '../../../src/core/word-pack.ts'
import { ownListPath, readDefinitions, readEntries, readList, readOwnList } from '../read.ts'
import type { Sourced } from '../recipe.ts'
import type { Form } from './hunspell.ts'

export interface Dictionary {
  /** Of any length. Those with a capital are taken for names, so German's nouns come in lower case. */
  readonly forms: readonly Form[]
  /** From a list that is also full of words that nobody uses now. Their marks count only where `forms` has none. */
  readonly rareSpellings?: readonly string[]
  /** Commonest first. */
  readonly subtitleWords: readonly string[]
  /** A form that the subtitles rank within this is an everyday word. */
  readonly everydayRank: number
  /** An inflected form ranked within this is a likely answer. A base form need only be ranked. */
  readonly likelyInflectionRank: number
  /** How many days the schedule has: a multiple of 14. */
  readonly cycle: number
}

export function sourcedFrom(pack: PackId, dictionary: Dictionary): Sourced {
  const { forms, rareSpellings = [], subtitleWords, everydayRank, likelyInflectionRank, cycle } = dictionary
  const alphabet = alphabetOf(pack.language)

  function byWord(spellings: readonly string[]): Map<Word, string[]> {
    const words = new Map<Word, string[]>()
    for (const spelling of new Set(spellings)) {
      const word = fold(alphabet, spelling)
      if (spelling === spelling.toLowerCase() && isWordIn(alphabet, word, pack.length))
        words.set(word, [...(words.get(word) ?? []), spelling])
    }
    return words
  }

  /** A list's words as it spells them: in the field after its `others`, for a word that has marks. */
  function speltIn(list: string, others: number): Map<Word, string[]> {
    const entries = readEntries(ownListPath(list, pack), pack)
    return new Map(entries.map(([word, ...fields]) => [word, [fields[others] ?? word]]))
  }

  const answers = speltIn('meanings', 2)
  const added = speltIn('accepted-add', 0)
  const listed = byWord(forms.map(({ spelling }) => spelling))
  const bases = byWord(forms.filter(({ isBase }) => isBase).map(({ spelling }) => spelling))
  const rare = byWord(rareSpellings)
  const accepted = new Set([...listed.keys(), ...added.keys(), ...rare.keys()])
  const neverSuggested = new Set(readList('never-suggested', pack))
  const [everydayAdd, everydayDrop] = [readOwnList('everyday-add', pack), readOwnList('everyday-drop', pack)]
  const [likelyAdd, likelyDrop] = [readOwnList('likely-add', pack), readOwnList('likely-drop', pack)]

  const ranks = new Map(subtitleWords.map((spelling, rank) => [spelling, rank]))
  const rankOfSpelling = (spelling: string): number => ranks.get(spelling) ?? Infinity
  // By spelling, so that a name or a slip in the subtitles lends no rank to a word that only folds alike.
  const rankOf = (word: Word): number =>
    Math.min(...[answers, added, listed].flatMap((source) => source.get(word) ?? []).map(rankOfSpelling))

  /** An answer's is the one that its meaning is of. Another word's is its commonest, or else its plainest. */
  function spellingOf(word: Word): string {
    const spellings = answers.get(word) ?? added.get(word) ?? listed.get(word) ?? rare.get(word) ?? []
    const cost = (spelling: string): number => ranks.get(spelling) ?? ranks.size + Number(spelling !== word)
    return spellings.toSorted((a, b) => cost(a) - cost(b))[0] ?? word
  }

  function tierOf(word: Word): Tier {
    if (answers.has(word)) return 1
    const isEveryday = rankOf(word) < everydayRank || everydayAdd.has(word)
    if (isEveryday && !everydayDrop.has(word) && !neverSuggested.has(word)) return 2
    if (rankOf(word) < Infinity) return 3
    return listed.has(word) || added.has(word) ? 4 : 5
  }

  function isLikely(word: Word): boolean {
    const passesFilter = bases.has(word) ? tierOf(word) <= 3 : rankOf(word) < likelyInflectionRank
    return (passesFilter || likelyAdd.has(word)) && !likelyDrop.has(word)
  }

  return {
    accepted,
    cycle,
    definitions: readDefinitions(pack, ownListPath('meanings', pack)),
    spellings: new Map([...accepted].map((word) => [word, spellingOf(word)])),
    tierOf,
    // The subtitles leave out many plain words, which take the last everyday rank.
    rarityOf: (word) => (rankOf(word) < Infinity ? rankOf(word) : everydayRank),
    isLikely,
  }
}
