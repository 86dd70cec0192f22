import { CYCLE_LENGTH } from '../../../src/core/days.ts'
import { WORD_LENGTH } from '../../../src/core/word.ts'
import { ownListPath, readDefinitions, readList, readOwnList } from '../read.ts'
import type { Recipe } from '../recipe.ts'
import { readPopularity, readScowl } from './sources.ts'
import { type Corrections, type Evidence, isLikely, rarityOf, tierOf } from './tiers.ts'
import { readCommonestSenses } from './wordnet.ts'

/** At four, six and seven letters. A few answers are left over, so that near-twins can be kept apart to the end. */
const OTHER_CYCLE_LENGTH = 1141

export const recipe: Recipe = (pack) => {
  const corrections = (name: string): Corrections => ({
    add: readOwnList(`${name}-add`, pack),
    drop: readOwnList(`${name}-drop`, pack),
  })
  const isFive = pack.length === WORD_LENGTH
  const written = readDefinitions(pack, ownListPath('meanings', pack))
  const evidence: Evidence = {
    scowl: readScowl(pack.length),
    popularity: readPopularity(pack.length),
    newer: readOwnList('accepted-add', pack),
    neverSuggested: new Set(readList('never-suggested', pack)),
    answers: isFive ? corrections('answers') : { chosen: new Set(written.keys()) },
    everyday: corrections('everyday'),
    likely: corrections('likely'),
  }
  return {
    accepted: [...evidence.scowl.sizes.keys(), ...evidence.newer, ...readOwnList('openers', pack)],
    cycle: isFive ? CYCLE_LENGTH : OTHER_CYCLE_LENGTH,
    definitions: isFive ? new Map([...readCommonestSenses(), ...written]) : written,
    spellings: new Map(),
    tierOf: (word) => tierOf(word, evidence),
    rarityOf: (word) => rarityOf(word, evidence),
    isLikely: (word) => isLikely(word, evidence),
  }
}
