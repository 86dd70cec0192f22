import { expect, test } from 'vitest'
import { guessesAllowed } from '../../../src/core/boards-round.ts'
import { boardsShareText } from '../../../src/core/boards-share-text.ts'
import { inLanguage, LANGUAGES, languageTraits } from '../../../src/core/language/language.ts'
import { LEAGUE_GAMES, WORDLE_AND_OWN_GAMES } from '../../../src/core/league/games.ts'
import { ownSheets } from '../../../src/core/league/own-sheets.ts'
import { reverseShareText } from '../../../src/core/reverse-share-text.ts'
import { perGame } from '../../../src/core/round.ts'
import { RULES } from '../../../src/core/rules.ts'
import { score } from '../../../src/core/score.ts'
import { guessShareText } from '../../../src/core/share-text.ts'
import { ALL_VARIANTS, VARIANTS } from '../../../src/core/variant.ts'
import { FORMS, reasonsIn, resultsIn } from './chats.fixture.ts'

const DAILY = { mode: 'daily', day: 20_812 }
const LINK = 'https://example.org/fivefold/#/guess/2026-12-25'
const guessing = (words) => words.map((word) => ({ kind: 'guess', word, at: 1 }))
const wordsOf = (length, count) =>
  Array.from({ length: count }, (_, start) => 'abcdefghijklmnopqrstuvwxyz'.slice(start, start + length))

const guessRounds = [4, 5, 6, 7].flatMap((length) => {
  const [answer, ...misses] = wordsOf(length, 7)
  const round = { game: 'guess', origin: DAILY, puzzle: { answer } }
  return RULES.flatMap((rule) =>
    [[answer], [...misses.slice(1), answer], misses].map((words) => ({
      ...round,
      rule,
      moves: guessing(words),
    })),
  )
})
const boardsRounds = [2, 4, 8].flatMap((boards) => {
  const words = wordsOf(5, 20)
  const round = { game: 'boards', origin: DAILY, puzzle: { answers: words.slice(0, boards) }, rule: 'free' }
  return [words.slice(0, boards + 1).reverse(), words.slice(1, guessesAllowed(boards) + 1)].map((played) => ({
    ...round,
    moves: guessing(played),
  }))
})
const reverseRounds = RULES.flatMap((rule) => {
  const round = {
    game: 'reverse',
    origin: DAILY,
    puzzle: { answer: 'apple', rows: [score('alley', 'apple')] },
    rule,
  }
  const hint = { kind: 'hint', hint: { step: 'word', row: 0, word: 'alley' }, elapsed: 1 }
  const fill = { kind: 'fill', row: 0, word: 'alley', elapsed: 65_900 }
  return [
    [fill],
    [hint, fill],
    [hint, hint, { kind: 'give-up', solution: ['alley'], elapsed: 3_723_000 }],
  ].map((moves) => ({ ...round, moves }))
})
const ROUNDS = LANGUAGES.flatMap((language) =>
  [...guessRounds, ...boardsRounds, ...reverseRounds]
    .filter(({ puzzle }) => languageTraits(language).lengths.includes(puzzle.answer?.length ?? 5))
    .map((round) => ({ ...round, puzzle: { ...inLanguage(language), ...round.puzzle } })),
)

const shareText = (round, style) =>
  perGame({ guess: () => guessShareText, reverse: () => reverseShareText, boards: () => boardsShareText })(
    round,
  )(round, style, LINK)

test('every variant has a table, and is tried here', () => {
  const games = ALL_VARIANTS.filter((variant) => !variant.endsWith('reverse')).sort()
  expect(WORDLE_AND_OWN_GAMES.filter((game) => game !== 'wordle').sort()).toEqual(games)
  expect(
    ownSheets(ROUNDS)
      .map(({ game }) => game)
      .sort(),
  ).toEqual(games)
})

test.each(['light', 'dark', 'contrast', 'words'])(
  "a Daily shared in the %s style gives the result that its player's own device derives",
  (style) => {
    for (const round of ROUNDS) {
      const sheets = ownSheets([round]).map((sheet) => ({ ...sheet, sender: 'Ada' }))
      expect(sheets).toHaveLength(1)
      const plain = shareText(round, style)
      const coached = round.game === 'guess' ? [plain.replace('\n', '\nSkill 91 · Luck 38\n')] : []
      for (const text of [plain, ...coached])
        for (const write of [FORMS.typed, FORMS['Slack, copied']])
          expect(resultsIn(write([{ sender: 'Ada', text }]))).toEqual({
            sheets,
            unclaimed: [],
            passedOver: [],
          })
    }
  },
)

test.each([
  [{ mode: 'archive', day: 20_500 }, 'archive'],
  [{ mode: 'practice', id: 'a' }, 'not-daily'],
  [{ mode: 'custom', code: 'a' }, 'not-daily'],
])('a round of %j counts neither shared nor derived', (origin, reason) => {
  const rounds = ROUNDS.map((round) => ({ ...round, origin }))
  expect(ownSheets(rounds)).toEqual([])
  for (const round of rounds) expect(reasonsIn(`Ada: ${shareText(round, 'words')}`)).toEqual([reason])
})

test('a Daily in play has no result', () => {
  expect(ownSheets([{ ...guessRounds[0], moves: guessing(['wxyz']) }])).toEqual([])
})

test('the lists that earlier releases exported hold the English games alone', () => {
  expect(VARIANTS).toHaveLength(11)
  expect(LEAGUE_GAMES).toEqual(['wordle', ...VARIANTS.filter((variant) => variant !== 'reverse')])
})
