import { describe, expect, test } from 'vitest'
import { readDefinitions, readLexicon, readList } from '../../scripts/words/read.ts'
import { CYCLE_LENGTH, FIRST_DAY, parseIsoDate } from '../../src/core/days.ts'
import { acceptedAt, isAccepted } from '../../src/words/accepted.ts'
import { definitionOf } from '../../src/words/definitions.ts'
import { guessAnswer } from '../../src/words/guess-schedule.ts'
import { lexicon } from '../../src/words/lexicon.ts'

describe('the app unpacks exactly what the text files hold', () => {
  test('every listed word is accepted, and its misspellings are not', () => {
    const listed = new Set(readList('accepted'))
    const tried = [...listed].flatMap((word) => [word, `${word.slice(0, 4)}q`, `x${word.slice(1)}`])
    expect([...tried, 'aaaaa', 'zzzzz'].filter((word) => isAccepted(word) !== listed.has(word))).toEqual([])
  })

  test('a place past the last word is refused', () => {
    const listed = readList('accepted')
    expect(acceptedAt(listed.length - 1)).toBe(listed.at(-1))
    expect(() => acceptedAt(listed.length)).toThrow(`place ${listed.length}`)
  })

  test('the schedule starts on 2026-01-01 and repeats for ever, in both directions', () => {
    const schedule = readList('guess-schedule')
    expect(guessAnswer(parseIsoDate('2026-01-01'))).toBe(schedule[0])
    for (const cycle of [-11, 0, 1, 20]) {
      const start = FIRST_DAY + cycle * CYCLE_LENGTH
      expect(schedule.map((_, days) => guessAnswer(start + days))).toEqual(schedule)
    }
  })

  test('the app and the scripts have the same lexicon', () => {
    const facts = (words) =>
      words.accepted.map(
        (word) => `${word} ${words.tierOf(word)} ${words.maySuggest(word)} ${words.isLikely(word)}`,
      )
    expect(facts(lexicon)).toEqual(facts(readLexicon()))
    expect([...lexicon.answers].sort()).toEqual(readList('answers'))
    expect([...lexicon.likely].sort()).toEqual(readList('likely'))
  })

  test('a meaning is shown as it was written, and a word that is no answer has none', () => {
    const written = readDefinitions()
    expect([...written.keys()].map(definitionOf)).toEqual([...written.values()])
    expect(definitionOf('guano')).toBeUndefined()
    expect(definitionOf('zzzzz')).toBeUndefined()
  })
})
