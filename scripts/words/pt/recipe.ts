import type { Form } from '../dictionary/hunspell.ts'
import { sourcedFrom } from '../dictionary/sourced.ts'
import { readHunspell, readSubtitleWords } from '../dictionary/sources.ts'
import type { Recipe } from '../recipe.ts'

/** The dictionary lists "adoçá", of "adoçá-lo", beside "adoça". Such a stem must not be the spelling that is shown. */
function withoutPronounStems(forms: readonly Form[]): Form[] {
  const spellings = new Set(forms.map(({ spelling }) => spelling))
  return forms.filter(
    ({ spelling, isBase }) => isBase || !/çá$/.test(spelling) || !spellings.has(spelling.replace(/á$/, 'a')),
  )
}

export const recipe: Recipe = (pack) =>
  sourcedFrom(pack, {
    forms: withoutPronounStems(readHunspell('dictionary-pt', pack.length)),
    subtitleWords: readSubtitleWords('pt-br'),
    everydayRank: 41_000,
    likelyInflectionRank: 20_000,
    cycle: 784,
  })
