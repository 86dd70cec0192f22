// Makes what src/words/unpack.ts reads. Whatever would not come back as it went in is refused.
import { readFileSync } from 'node:fs'
import { CARDS_A_DAY } from '../../src/core/boards-deal.ts'
import { FIRST_DAY } from '../../src/core/days.ts'
import type { Language } from '../../src/core/language/language.ts'
import { numberOfClues } from '../../src/core/reverse-code.ts'
import { RULES } from '../../src/core/rules.ts'
import { weekdayLevel } from '../../src/core/variant.ts'
import type { Word } from '../../src/core/word.ts'
import type { PackId } from '../../src/core/word-pack.ts'
import {
  BEFORE_A,
  BEFORE_CAPITAL_A,
  digitsForPlaceIn,
  type Packed,
  sortedLetters,
} from '../../src/words/unpack.ts'
import { readSchedule } from '../reverse/lines.ts'
import { dataPath, readDefinitions, readLexicon, readList, readSpellings } from './read.ts'

/** The inverse of `unpackSorted`. */
export function packSorted(words: readonly Word[], language: Language): string {
  const letters = sortedLetters(language)
  const numbersOf = (word: string): number[] => [...word].map((letter) => letters.indexOf(letter) + 1)
  return words
    .map((word, index) => {
      const before = words[index - 1] ?? ''
      if (word <= before)
        throw new Error(`"${word}" follows "${before}": the list must be sorted, without repeats.`)
      const [numbers, earlier] = [numbersOf(word), numbersOf(before)]
      const isHeld = (number: number): boolean => number > 0 && BEFORE_CAPITAL_A + number <= BEFORE_A
      if (!numbers.every(isHeld) || word.length !== words[0]?.length)
        throw new Error(
          `"${word}" cannot be packed with this list: its length or one of its letters does not fit.`,
        )
      const kept = numbers.findIndex((number, position) => number !== earlier[position])
      const step = (numbers[kept] ?? 0) - (earlier[kept] ?? 0)
      return String.fromCharCode(
        BEFORE_CAPITAL_A + step,
        ...numbers.slice(kept + 1).map((number) => BEFORE_A + number),
      )
    })
    .join('')
}

/** The inverse of `unpackPlaces`. */
export function packPlaces(words: readonly Word[], accepted: readonly Word[]): string {
  const places = new Map(accepted.map((word, place) => [word, place]))
  return words
    .map((word) => {
      const place = places.get(word)
      if (place === undefined) throw new Error(`"${word}" is not an accepted word.`)
      return place.toString(36).padStart(digitsForPlaceIn(accepted), '0')
    })
    .join('')
}

export const PACKERS: { [Name in keyof Packed]: (pack: PackId) => Packed[Name] } = {
  accepted: (pack) => ({
    words: packSorted(readList('accepted', pack), pack.language),
    spellings: readSpellings(pack),
  }),

  'guess-schedule': (pack) => readList('guess-schedule', pack).join(''),

  commonness(pack) {
    const [lexicon, accepted] = [readLexicon(pack), readList('accepted', pack)]
    const everyday = lexicon.accepted.filter((word) => lexicon.tierOf(word) <= 2)
    return {
      tiers: accepted.map((word) => lexicon.tierOf(word) - 1 + (lexicon.isLikely(word) ? 5 : 0)).join(''),
      everyday: packPlaces(everyday, accepted),
      neverSuggested: packPlaces(
        accepted.filter((word) => !lexicon.maySuggest(word)),
        accepted,
      ),
    }
  },

  definitions(pack) {
    const definitions = readDefinitions(pack)
    const senses = [...definitions.values()]
    const partsOfSpeech = [...new Set(senses.map((sense) => sense.partOfSpeech))]
    if (partsOfSpeech.length > 36) throw new Error('One digit cannot name more than 36 parts of speech.')
    const lines = senses.map(
      (sense) => partsOfSpeech.indexOf(sense.partOfSpeech).toString(36) + sense.meaning,
    )
    return {
      words: packSorted([...definitions.keys()], pack.language),
      meanings: lines.join('\n'),
      partsOfSpeech,
    }
  },

  'reverse-schedule'(pack) {
    const [weekdays, others] = [
      readSchedule('reverse-schedule', pack),
      readSchedule('reverse-other-levels', pack),
    ]
    if (weekdays.length % 7 !== 0 || others.length !== 2 * weekdays.length)
      throw new Error(
        'The Reverse schedules must hold three puzzles for each date of a whole number of weeks.',
      )
    const puzzles = weekdays.flatMap((puzzle, index) =>
      others
        .slice(2 * index, 2 * index + 2)
        .toSpliced(RULES.indexOf(weekdayLevel(FIRST_DAY + index)), 0, puzzle),
    )
    const grids = puzzles.map(({ rows }) =>
      String.fromCharCode(...rows.map((clues) => 256 + numberOfClues(clues))),
    )
    return { answers: puzzles.map(({ answer }) => answer).join(''), grids: grids.join(' ') }
  },

  'boards-swaps'(pack) {
    if (readList('guess-schedule', pack).length % CARDS_A_DAY !== 0)
      throw new Error(`Boards can deal only a cycle that is a multiple of ${CARDS_A_DAY}.`)
    const decks = readFileSync(dataPath('boards-swaps', pack), 'utf8').split('\n', CARDS_A_DAY)
    return decks.map((line) => (line.match(/\w+/g) ?? []).map((place) => Number.parseInt(place, 36)))
  },
}
