import { sourcedFrom } from '../dictionary/sourced.ts'
import { type DebianFile, readDebianFile, readHunspell, readSubtitleWords } from '../dictionary/sources.ts'
import type { Recipe } from '../recipe.ts'

const WSPANISH: DebianFile = {
  release: 'wspanish 1.0.30',
  path: '/usr/share/dict/spanish',
  sha256: '6b26adc955ec682e41e98d626d0ed1f778511065ee1f7f19c28e8b3cb574b9b6',
}

export const recipe: Recipe = (pack) =>
  sourcedFrom(pack, {
    forms: readHunspell('dictionary-es', pack.length),
    rareSpellings: readDebianFile(WSPANISH).toString().split('\n'),
    subtitleWords: readSubtitleWords('es-es'),
    everydayRank: 40_000,
    likelyInflectionRank: 10_000,
    cycle: 840,
  })
