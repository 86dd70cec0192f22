import type { Tier } from '../../../src/core/lexicon.ts'
import type { Word } from '../../../src/core/word.ts'
import type { Scowl } from './sources.ts'

/** Model-labelled corrections to a filter. */
export interface Corrections {
  readonly add: ReadonlySet<Word>
  readonly drop: ReadonlySet<Word>
}

export interface Evidence {
  readonly scowl: Scowl
  readonly popularity: ReadonlyMap<Word, number>
  /** Words in use that SCOWL lacks. */
  readonly newer: ReadonlySet<Word>
  readonly neverSuggested: ReadonlySet<Word>
  /** Corrections to the filter for answers, or else the answers themselves, as chosen from it. */
  readonly answers: Corrections | { readonly chosen: ReadonlySet<Word> }
  readonly everyday: Corrections
  readonly likely: Corrections
}

const RAREST_ANSWER_RANK = 70_000
const RAREST_INFLECTION_RANK = 90_000
/** Where the answers are a selection, the words that were passed over are everyday words up to this size. */
const LARGEST_UNCHOSEN_SIZE = 35
const UNRANKED = 250_000
const NEWER_WORD_SIZE = 60

/** Wikipedia overrates names and its own jargon (SMITH, ALIGN), so each SCOWL size past 10 costs this many ranks. */
const RANKS_PER_SIZE = 500

/** A plural in -s or a past form in -ed. */
function isInflection(word: Word, stems: ReadonlySet<string>): boolean {
  if (!/([^s]s|ed)$/.test(word)) return false
  return (
    stems.has(word.slice(0, -1)) ||
    (/e[sd]$/.test(word) && stems.has(word.slice(0, -2))) ||
    (/ie[sd]$/.test(word) && stems.has(`${word.slice(0, -3)}y`)) ||
    (/..(.)\1e[sd]$/.test(word) && stems.has(word.slice(0, -3)))
  )
}

function sizeOf(word: Word, { scowl, newer }: Evidence): number {
  return scowl.sizes.get(word) ?? (newer.has(word) ? NEWER_WORD_SIZE : 95)
}

export function tierOf(word: Word, evidence: Evidence): Tier {
  const { scowl, popularity, neverSuggested, answers, everyday } = evidence
  const size = sizeOf(word, evidence)
  const rank = popularity.get(word) ?? UNRANKED
  const inflected = isInflection(word, scowl.stems)
  const isKept = (passesFilter: boolean, { add, drop }: Corrections): boolean =>
    (passesFilter || add.has(word)) && !drop.has(word) && !neverSuggested.has(word)
  const couldBeAnswer = !inflected && rank < RAREST_ANSWER_RANK
  const isSelection = 'chosen' in answers
  if (isSelection ? answers.chosen.has(word) : isKept(couldBeAnswer && scowl.speltAlike.has(word), answers))
    return 1
  const isKnownInflection = inflected && size <= 40 && rank < RAREST_INFLECTION_RANK
  const isPassedOver = isSelection && couldBeAnswer && size <= LARGEST_UNCHOSEN_SIZE
  if (isKept(isKnownInflection || isPassedOver, everyday)) return 2
  return size <= 50 ? 3 : size <= 70 ? 4 : 5
}

export function isLikely(word: Word, evidence: Evidence): boolean {
  const { scowl, likely } = evidence
  const passesFilter = tierOf(word, evidence) <= 3 && !isInflection(word, scowl.stems)
  return (passesFilter || likely.add.has(word)) && !likely.drop.has(word)
}

export function rarityOf(word: Word, evidence: Evidence): number {
  return (evidence.popularity.get(word) ?? UNRANKED) + RANKS_PER_SIZE * sizeOf(word, evidence)
}
