import { fileURLToPath } from 'node:url'
import { describe, expect, test } from 'vitest'
import {
  ownListPath,
  readDefinitions,
  readEntries,
  readLexicon,
  readList,
  readOwnList,
} from '../../scripts/words/read.ts'
import { createLexicon } from '../../src/core/lexicon.ts'
import { ENGLISH_FIVE } from '../../src/core/word-pack.ts'

const lexicon = readLexicon(ENGLISH_FIVE)
const answers = readList('answers', ENGLISH_FIVE)
const definitions = readDefinitions(ENGLISH_FIVE)

const failing = (words, holds) => [...words].filter((word) => !holds(word))
const spaced = (text) => text.split(' ')

describe('accepted words', () => {
  test('there are at least 11,500, each with one tier', () => {
    expect(lexicon.accepted.length).toBeGreaterThanOrEqual(11_500)
    expect([...lexicon.accepted].sort()).toEqual(readList('accepted', ENGLISH_FIVE))
  })

  test('a word that a release accepted is accepted for ever', () => {
    const released = readEntries(
      fileURLToPath(new URL('./samples/accepted-1.0.txt', import.meta.url)),
      ENGLISH_FIVE,
    ).flat()
    expect(released).toHaveLength(11_668)
    expect(failing(released, lexicon.isAccepted)).toEqual([])
  })

  test('newer words, both spellings, accented words and favourite openers are accepted', () => {
    const tried = spaced('admin cyber umami emoji vlogs color fibre odour saute soare roate tarse salet')
    expect(failing(tried, lexicon.isAccepted)).toEqual([])
  })

  test('informal, regional and food words that players try are accepted', () => {
    const tried = spaced(
      'maths outro vacay outie figgy freon onsen flowy innie inspo craic braai katsu farro',
    )
    expect(failing(tried, lexicon.isAccepted)).toEqual([])
  })

  test('GUANO and SNAFU are accepted, but are not answers', () => {
    expect(
      failing(['guano', 'snafu'], (word) => lexicon.isAccepted(word) && !answers.includes(word)),
    ).toEqual([])
  })
})

describe('commonness', () => {
  test('there are at least 2,100 answers, and over 1,000 more everyday words', () => {
    expect(answers.length).toBeGreaterThanOrEqual(2100)
    expect(lexicon.everyday.length - answers.length).toBeGreaterThan(1000)
  })

  test('plurals, past forms in -ed and regional spellings are everyday words, but not answers', () => {
    expect(
      failing(spaced('years boxes tries asked tried color litre'), (word) => lexicon.tierOf(word) === 2),
    ).toEqual([])
  })

  test('words that are mostly names are not everyday words', () => {
    expect(spaced('james peter smith japan texas jimmy').filter(lexicon.isEveryday)).toEqual([])
  })

  test('everyday words come first, the commonest at the front, and then each rarer tier', () => {
    const bands = lexicon.accepted.map((word) => Math.max(2, lexicon.tierOf(word)))
    expect(bands).toEqual(bands.toSorted())
    const inOrder = spaced('about years piano puppy guano salet')
    expect(inOrder.toSorted((a, b) => lexicon.rankOf(a) - lexicon.rankOf(b))).toEqual(inOrder)
  })

  test('a word that is never suggested may be typed, but is in neither everyday tier', () => {
    const hidden = readList('never-suggested', ENGLISH_FIVE)
    expect(hidden.length).toBeGreaterThan(100)
    expect(failing(hidden, (word) => lexicon.isAccepted(word) && lexicon.tierOf(word) > 2)).toEqual([])
    expect(hidden.filter(lexicon.maySuggest)).toEqual([])
  })

  test('variant spellings and rare slurs are never suggested either', () => {
    expect(
      spaced('dikey dikes whity pigmy punce muntu limey skimo smous cagot').filter(lexicon.maySuggest),
    ).toEqual([])
  })
})

describe('likely answers', () => {
  test('they are at most 3,300, commonest first, with every answer and at most 300 rarer words', () => {
    expect(lexicon.likely.length).toBeLessThanOrEqual(3300)
    expect(lexicon.likely).toEqual(lexicon.likely.toSorted((a, b) => lexicon.rankOf(a) - lexicon.rankOf(b)))
    expect(failing(answers, lexicon.isLikely)).toEqual([])
    expect(lexicon.likely.filter((word) => lexicon.tierOf(word) > 3).length).toBeLessThanOrEqual(300)
  })

  test('another game could hide a regional spelling, or a known word that is no answer here', () => {
    expect(failing(spaced('honor favor fibre guano snafu tweed gator'), lexicon.isLikely)).toEqual([])
  })

  test('MORON and LYNCH count, though they are never suggested', () => {
    expect(
      failing(['moron', 'lynch'], (word) => lexicon.isLikely(word) && !lexicon.maySuggest(word)),
    ).toEqual([])
  })

  test('no fair game hides a plain plural, a past form, an obscure word or an outright slur', () => {
    expect(spaced('years boxes elves asked maxed salet aalii squaw zzzzz').filter(lexicon.isLikely)).toEqual(
      [],
    )
  })

  test('a lexicon that is given none takes its answers for them', () => {
    const tiers = { crane: 1, honor: 2, moron: 1, slate: 1 }
    const small = createLexicon({
      byCommonness: Object.keys(tiers),
      tierOf: (word) => tiers[word] ?? 5,
      neverSuggested: ['moron'],
    })
    expect(small.likely).toEqual(['crane', 'slate'])
    expect(spaced('crane honor moron zzzzz').filter(small.isLikely)).toEqual(['crane'])
  })
})

describe('meanings', () => {
  test('every answer has one, of at most 70 characters', () => {
    expect([...definitions.keys()]).toEqual(answers)
    expect(failing(answers, (word) => definitions.get(word).meaning.length <= 70)).toEqual([])
  })

  test('none leans on its own word, outside a quoted example', () => {
    const wordsOf = (word) =>
      definitions
        .get(word)
        .meaning.toLowerCase()
        .replace(/“.*”/, '')
        .match(/[a-z]+/g)
    expect(answers.filter((word) => wordsOf(word).includes(word))).toEqual([])
  })

  test("the everyday sense is given where WordNet's first one misleads", () => {
    expect(definitions.get('tiger').meaning).toMatch(/cat/)
    expect(definitions.get('dowdy').meaning).toMatch(/unfashionable/)
    expect(definitions.get('aback').meaning).toMatch(/surprise/)
  })
})

test('every correction in scripts/words/lists has reached the data (else run `npm run words`)', () => {
  expect(
    failing(
      [...readOwnList('accepted-add', ENGLISH_FIVE), ...readOwnList('openers', ENGLISH_FIVE)],
      lexicon.isAccepted,
    ),
  ).toEqual([])
  expect(failing(readOwnList('answers-add', ENGLISH_FIVE), (word) => lexicon.tierOf(word) === 1)).toEqual([])
  expect(failing(readOwnList('answers-drop', ENGLISH_FIVE), (word) => lexicon.tierOf(word) > 1)).toEqual([])
  expect(failing(readOwnList('everyday-add', ENGLISH_FIVE), lexicon.isEveryday)).toEqual([])
  expect(failing(readOwnList('everyday-drop', ENGLISH_FIVE), (word) => !lexicon.isEveryday(word))).toEqual([])
  expect(failing(readOwnList('likely-add', ENGLISH_FIVE), lexicon.isLikely)).toEqual([])
  expect([...readOwnList('likely-drop', ENGLISH_FIVE)].filter(lexicon.isLikely)).toEqual([])
  const written = readDefinitions(ENGLISH_FIVE, ownListPath('meanings', ENGLISH_FIVE))
  expect([...written.keys()].map((word) => definitions.get(word))).toEqual([...written.values()])
})
