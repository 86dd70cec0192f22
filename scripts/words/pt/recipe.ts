import { sourcedFrom } from '../dictionary/sourced.ts'
import { readHunspell, readSubtitleWords } from '../dictionary/sources.ts'
import type { Recipe } from '../recipe.ts'

export const recipe: Recipe = (pack) =>
  sourcedFrom(pack, {
    forms: readHunspell('dictionary-pt', pack.length),
    subtitleWords: readSubtitleWords('pt-br'),
    everydayRank: 41_000,
    likelyInflectionRank: 20_000,
    cycle: 784,
  })
