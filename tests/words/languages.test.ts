import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import {
  ownListPath,
  readDefinitions,
  readEntries,
  readLexicon,
  readList,
  readOwnList,
} from '../../scripts/words/read.ts'
import { areNearTwins, daysApart } from '../../scripts/words/schedule.ts'
import { BOARD_COUNTS } from '../../src/core/boards-round.ts'
import { FIRST_DAY } from '../../src/core/days.ts'
import { fold } from '../../src/core/language/alphabet.ts'
import { LANGUAGES, languageTraits } from '../../src/core/language/language.ts'
import { placedLetters, spellsRudeWord } from '../../src/core/reverse-given.ts'
import { RULES } from '../../src/core/rules.ts'
import { fiveLettersIn } from '../../src/core/word-pack.ts'
import { loadPack } from '../../src/words/packs.ts'
import {
  backtrack,
  cachedEarners,
  earns,
  mayComeAfter,
  solves,
  symbolsOf,
} from '../solver/reverse/referee.ts'

const failing = (words, holds) => [...words].filter((word) => !holds(word))
const spaced = (text) => text.split(' ')
const hashOf = (lines) => createHash('sha256').update(lines.join('\n')).digest('hex')

test.each(LANGUAGES)(
  'the row of %s orders all its letters by need, and has them all on its keys',
  (language) => {
    const { alphabet, lettersByNeed } = languageTraits(language)
    expect([...lettersByNeed].sort()).toEqual([...alphabet.letters].sort())
    const extra = [...alphabet.letters.replace(/[a-z]/g, '')]
    expect(failing(extra, (letter) => alphabet.extraKeys.join('').includes(letter))).toEqual([])
  },
)

// English has longer gaps and more lengths, and so tests of its own.
describe.each(LANGUAGES.filter((language) => language !== 'en'))('the words of %s', async (language) => {
  const { expected } = await import(`./languages/${language}.ts`)
  const id = fiveLettersIn(language)
  const [pack, lexicon, teaching] = [await loadPack(id), readLexicon(id), readList('teaching', id)]
  const [reverseDaily, boardsAnswers] = [await pack.reverseSchedule(), await pack.boardsSchedule()]
  const guess = readList('guess-schedule', id)
  const days = guess.map((_, index) => FIRST_DAY + index)
  const reverse = days.map((day) => RULES.map((rule) => reverseDaily(day, rule)))
  const reverseAnswers = reverse.map((dailies) => dailies.map(({ puzzle }) => puzzle.answer))
  const boards = days.map((day) => BOARD_COUNTS.flatMap((count) => boardsAnswers(day, count)))

  test('words that players try are accepted, and the list never shrinks', () => {
    const typed = spaced(expected.typed).map((spelling) => fold(pack.alphabet, spelling))
    expect(failing(typed, lexicon.isAccepted)).toEqual([])
    expect(lexicon.accepted.length).toBeGreaterThanOrEqual(expected.leastAccepted)
  })

  test('a word is shown with its marks', () => {
    const spelt = spaced(expected.spelt)
    expect(spelt.map((spelling) => pack.spellingOf(fold(pack.alphabet, spelling)))).toEqual(spelt)
  })

  test('names and rare words are not everyday words', () => {
    expect(spaced(expected.notEveryday).filter(lexicon.isEveryday)).toEqual([])
  })

  test('slurs and obscenities may be typed, but are never suggested or everyday words', () => {
    const isHidden = (word) =>
      lexicon.isAccepted(word) && !lexicon.maySuggest(word) && lexicon.tierOf(word) > 2
    expect(failing([...readList('never-suggested', id), ...spaced(expected.hidden)], isHidden)).toEqual([])
  })

  test('every answer is likely, and has a meaning of at most 70 characters that does not lean on the word', () => {
    const definitions = readDefinitions(id)
    const isGood = (word) => {
      const { meaning } = definitions.get(word)
      return meaning.length <= 70 && !fold(pack.alphabet, meaning).split(/\P{L}/u).includes(word)
    }
    expect(failing(lexicon.answers, (word) => lexicon.isLikely(word) && isGood(word))).toEqual([])
  })

  test('every correction has reached the data (else run `npm run words`)', () => {
    expect(failing(readOwnList('accepted-add', id), lexicon.isAccepted)).toEqual([])
    expect(failing(readOwnList('everyday-add', id), lexicon.isEveryday)).toEqual([])
    expect([...readOwnList('everyday-drop', id)].filter(lexicon.isEveryday)).toEqual([])
    expect(failing(readOwnList('likely-add', id), lexicon.isLikely)).toEqual([])
    expect([...readOwnList('likely-drop', id)].filter(lexicon.isLikely)).toEqual([])
    const meanings = ownListPath('meanings', id)
    expect(readDefinitions(id)).toEqual(readDefinitions(id, meanings))
    const isSpelt = ([word, , , spelling = word]) => pack.spellingOf(word) === spelling
    expect(failing(readEntries(meanings, id), isSpelt)).toEqual([])
  })

  test('the notice says where the plain text is', () => {
    const notice = readFileSync(
      new URL(`../../public/notices/words-${language}.txt`, import.meta.url),
      'utf8',
    )
    expect(notice).toContain(`src/words/data/${language}/5/`)
  })

  test("a date's puzzles never change", () => {
    expect({
      guess: hashOf(guess),
      reverse: hashOf(reverse.flat().map(({ puzzle }) => [puzzle.answer, ...puzzle.rows.map(symbolsOf)])),
      boards: hashOf(boards),
    }).toEqual(expected.hashes)
  })

  test('the cycle is a multiple of 14, with at least 742 different answers and no near-twins side by side', () => {
    expect(guess.length % 14).toBe(0)
    expect(guess.length).toBeGreaterThanOrEqual(742)
    expect(new Set(guess).size).toBe(guess.length)
    expect(guess.filter((word, day) => areNearTwins(word, guess.at(day - 1)))).toEqual([])
  })

  test("a date's eighteen answers differ, and none is a teaching word, or Guess's within 30 days", () => {
    const guessIndexes = new Map(guess.map((word, index) => [word, index]))
    const spoilt = guess.flatMap((answer, index) => {
      const others = [...reverseAnswers[index], ...boards[index]]
      expect(new Set([answer, ...others]).size).toBe(18)
      const isNear = (word) =>
        guessIndexes.has(word) && daysApart(guessIndexes.get(word), index, guess.length) <= 30
      return others.filter(isNear)
    })
    expect(spoilt).toEqual([])
    const scheduled = new Set([guess, reverseAnswers, boards].flat(2))
    expect(failing(scheduled, (word) => lexicon.tierOf(word) === 1 && !teaching.includes(word))).toEqual([])
  })

  test('every Reverse Daily has three to five rows, no rude faint letters, and a solution in everyday words', () => {
    const earners = cachedEarners(lexicon.everyday)
    const isSound = ({ puzzle, rule }) =>
      [3, 4, 5].includes(puzzle.rows.length) &&
      !puzzle.rows.some((clues) => spellsRudeWord(placedLetters(puzzle.answer, clues), language)) &&
      solves(backtrack(lexicon.everyday, puzzle, rule, earners(puzzle)) ?? [], puzzle, rule)
    expect(failing(reverse.flat(), isSound)).toEqual([])
  }, 60_000)

  test.each(RULES)("Reverse's %s warm-up is in everyday words, and teaches what it says", (rule) => {
    const { answer, rows, refusedAbove, refusedBelow } = languageTraits(language).warmUps[rule]
    const [top, middle, bottom] = rows
    expect(teaching).toContain(answer)
    expect(failing([...rows, refusedAbove ?? top, refusedBelow ?? top], lexicon.isEveryday)).toEqual([])
    expect(
      rows.every((word, row) =>
        rows.slice(0, row).every((earlier) => mayComeAfter(rule, answer, earlier, word)),
      ),
    ).toBe(true)
    const counts = (word, symbol) => earns(word, answer).split(symbol).length - 1
    if (rule === 'free') {
      expect([counts(top, '×'), counts(middle, '↔'), counts(middle, '×'), counts(bottom, '✓')]).toEqual([
        5, 1, 4, 4,
      ])
      return
    }
    expect(earns(refusedBelow, answer)).toBe(earns(bottom, answer))
    expect(mayComeAfter(rule, answer, middle, refusedBelow)).toBe(false)
    if (rule === 'strict') {
      const spent = [...refusedBelow].filter((letter) => !answer.includes(letter))
      expect(spent.map((letter) => middle.includes(letter))).toEqual([true])
      return
    }
    expect(counts(middle, '×')).toBe(4)
    expect(earns(refusedAbove, answer)).toBe(earns(top, answer))
    expect(mayComeAfter(rule, answer, refusedAbove, middle)).toBe(false)
  })
})
