import { sourcedFrom } from '../dictionary/sourced.ts'
import { readHunspell, readSubtitleWords } from '../dictionary/sources.ts'
import type { Recipe } from '../recipe.ts'

export const recipe: Recipe = (pack) =>
  sourcedFrom(pack, {
    forms: readHunspell('dictionary-fr', pack.length),
    subtitleWords: readSubtitleWords('fr'),
    everydayRank: 30_000,
    likelyInflectionRank: 30_000,
    cycle: 798,
  })
