import { describe, expect, test } from 'vitest'
import { readDefinitions, readLexicon, readList, readSpellings } from '../../scripts/words/read.ts'
import { FIRST_DAY } from '../../src/core/days.ts'
import { fold } from '../../src/core/language/alphabet.ts'
import { PACKS } from '../../src/core/word-pack.ts'
import { loadPack } from '../../src/words/packs.ts'

describe.each(PACKS)('the app unpacks exactly what the text files of $language/$length hold', (id) => {
  const lexicon = readLexicon(id)
  // Each look-up unpacks the whole file, so only five-letter English has every meaning read.
  const step = id.language === 'en' && id.length === 5 ? 1 : 40
  const sample = (words) => words.filter((_, place) => place % step === 0 || place === words.length - 1)

  test('every listed word is accepted, and its misspellings are not', async () => {
    const pack = await loadPack(id)
    const tried = readList('accepted', id).flatMap((word) => [
      word,
      `${word.slice(0, -1)}q`,
      `x${word.slice(1)}`,
      word.slice(0, -1),
      `${word}s`,
    ])
    expect(tried.filter((word) => pack.isAccepted(word) !== lexicon.isAccepted(word))).toEqual([])
  })

  test('the schedule starts on 2026-01-01 and repeats for ever, in both directions', async () => {
    const [pack, schedule] = [await loadPack(id), readList('guess-schedule', id)]
    for (const cycle of [-11, 0, 1, 20]) {
      const start = FIRST_DAY + cycle * schedule.length
      expect(schedule.map((_, days) => pack.dailyAnswer(start + days))).toEqual(schedule)
    }
  })

  test('the app and the scripts have the same lexicon', async () => {
    const unpacked = await (await loadPack(id)).lexicon()
    const facts = (words) =>
      words.accepted.map((word) =>
        [word, words.tierOf(word), words.maySuggest(word), words.isLikely(word)].join(),
      )
    expect(facts(unpacked)).toEqual(facts(lexicon))
    expect(unpacked.accepted.toSorted()).toEqual(readList('accepted', id))
    expect(unpacked.answers.toSorted()).toEqual(readList('answers', id))
    expect(unpacked.likely.toSorted()).toEqual(readList('likely', id))
  })

  test('meanings and spellings are shown as written, and a word that is no answer has no meaning', async () => {
    const pack = await loadPack(id)
    for (const [word, definition] of sample([...readDefinitions(id)]))
      expect(await pack.definitionOf(word)).toEqual(definition)
    expect(await pack.definitionOf(lexicon.accepted.at(-1))).toBeUndefined()
    const spellings = readSpellings(id)
    expect(spellings.map((spelling) => pack.spellingOf(fold(pack.alphabet, spelling)))).toEqual(spellings)
  })
})
