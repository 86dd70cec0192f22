import { expect, test } from 'vitest'
import { searchOpeners } from '../../scripts/solver/opener-costs.ts'
import { readLexicon } from '../../scripts/words/read.ts'
import { betterText, lineText, luckText } from '../../src/coach/review/sentences.ts'
import { breachOfHabit } from '../../src/core/ignored-clues.ts'
import { createLexicon } from '../../src/core/lexicon.ts'
import { playedWith } from '../../src/core/played-round.ts'
import { pick, seededRandom, shuffled } from '../../src/core/random.ts'
import { reviewShareText } from '../../src/core/review-share-text.ts'
import { findBreach, RULES } from '../../src/core/rules.ts'
import { scoredRow } from '../../src/core/score.ts'
import { advise } from '../../src/solver/guess/advice.ts'
import { Allowance } from '../../src/solver/guess/allowance.ts'
import { coachRound } from '../../src/solver/guess/coach.ts'
import { playLine } from '../../src/solver/guess/line.ts'
import openerCosts from '../../src/solver/guess/opener-costs.json'
import { Openers } from '../../src/solver/guess/openers.ts'
import { runToEnd } from '../../src/solver/search.ts'
import { text as messages } from '../../src/text/text.ts'
import { copies, exactOutlook, fitsAll, leftBy, split } from './brute-force.ts'
import { lexicon, played } from './coaching.ts'

// Each sentence is read back from its text. It must match exactly one pattern here, and what it says must hold of
// `word`, played after `rows`, when `answers` are the words counted and `fits` are all the accepted words that fit.
// `exact` gives a word's true outlook where the position is small enough to search exhaustively.

const outlookText = (option) => messages.coach.review.detail.outlook(option)
const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven']
const PLACES = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh']
const holders = (letter, answers, least = 1) =>
  answers.filter((answer) => copies(letter, answer) >= least).length
const mostLeft = ({ word, answers }) => Math.max(...split(word, answers).map((group) => leftBy(word, group)))
const near = (shown, exact, step) => Math.abs(shown - exact) <= step / 2 + 1e-9

/** What that row alone proves of every accepted word, and that the guess went against. */
const proven = (at, row, holds) =>
  at.accepted.every((word) => holds(word) || !fitsAll(word, [at.rows[row - 1]])) && !holds(at.word)

function isBetter(at, better) {
  if (findBreach(at.rule, at.rows, better) || !at.lexicon.maySuggest(better)) return false
  if (at.shown(better) === at.shown(at.word)) return false
  const [theirs, mine] = [at.exact?.(better), at.exact?.(at.word)]
  return !theirs || (theirs.loses - mine.loses || theirs.guesses - mine.guesses) < 0
}

const splitsFiner = (at, better, theirs, mine) =>
  theirs > mine && split(better, at.answers).length === theirs && split(at.word, at.answers).length === mine

const risks = (at, percent, better) => {
  const [theirs, mine] = [at.exact?.(better), at.exact?.(at.word)]
  return percent > 0 && (!mine || (near(percent, 100 * mine.loses, 1) && theirs.loses < mine.loses))
}

const hasOutlook = (at, guesses, percent = 0) => {
  const exact = at.exact?.(at.word)
  return !exact || (near(guesses, exact.guesses, 0.01) && near(percent, 100 * exact.loses, 1))
}

const isAmongRarer = (at) => !at.fits.some(at.lexicon.isLikely) && at.answers.length > 1

/** The words behind a row's one count: the likely answers that fit, and the answer. */
const countedAfter = ({ lexicon, answer, rows, word }) =>
  [...new Set([...lexicon.likely, answer])].filter((one) => fitsAll(one, [...rows, scoredRow(word, answer)]))

// In a pattern, # is a number, @ a letter or word in capitals, and ~ what is counted.
const CLAIMS = {
  'No other word in our list fitted.': (at) => at.fits.every((word) => word === at.word),
  'The only ~ left.': ({ answers, word, fits }) =>
    answers.join() === word && fits.some((other) => other !== word),
  'Two ~ were left: a coin toss, and you won it.': (at) => at.answers.length === 2 && at.word === at.answer,
  'One of # ~, and a sound guess even if it had missed.': (at, n) =>
    at.answers.length === n && at.word === at.answer,
  'A fair try: it was one of # ~.': (at, n) =>
    n > 1 && at.answers.length === n && at.answers.includes(at.word),
  'It could not win, but it was worth a row: each of the # ~ gives it different clues.': (at, n) =>
    !fitsAll(at.word, at.rows) && at.answers.length === n && split(at.word, at.answers).length === n,
  'It could not win, but it was worth a row: the # ~ give it # different rows of clues.': (at, n, groups) =>
    !fitsAll(at.word, at.rows) && at.answers.length === n && split(at.word, at.answers).length === groups,
  'Well chosen: each of the # ~ gives it different clues.': (at, n) =>
    at.answers.length === n && split(at.word, at.answers).length === n,
  'Well chosen: whatever its clues, at most # of the # ~ would be left.': (at, most, n) =>
    at.answers.length === n && mostLeft(at) === most,
  'The coach has no better word to offer.': (at) => !at.answers.some(at.lexicon.maySuggest),
  'No likely answer fitted. Among the rarer words that did, this was (a sound|not the best) guess.': (
    at,
    kind,
  ) => isAmongRarer(at) && (kind === 'a sound' || isBetter(at, at.better)),
  'Its skill and luck are judged among the rarer words that fitted.': isAmongRarer,
  '[⬜🟨🟩]+ {2}skill #, # left': (at, skill, left) =>
    skill === at.skill && at.word !== at.answer && left === countedAfter(at).length,
  '🟩+ {2}skill #': (at, skill) => skill === at.skill && at.word === at.answer,
  'Row # had already tried @.': (at, row, word) => at.rows[row - 1].word === word && at.word === word,
  'Row # had shown that the @ is (first|second|third|fourth|fifth|sixth|seventh).': (
    at,
    row,
    letter,
    place,
  ) => proven(at, row, (word) => word[PLACES.indexOf(place)] === letter),
  'Row # had shown that the @ is not (\\w+).': (at, row, letter, place) =>
    PLACES.includes(place) && proven(at, row, (word) => word[PLACES.indexOf(place)] !== letter),
  'Row # had shown that the letter @ is in the word.': (at, row, letter) =>
    proven(at, row, (word) => word.includes(letter)),
  'Row # had shown there are at least (\\w+) @s.': (at, row, count, letter) =>
    proven(at, row, (word) => copies(letter, word) >= NUMBERS.indexOf(count)),
  'Row # had shown there (?:is|are) (?:only )?(no|one|two) @s?.': (at, row, count, letter) =>
    proven(at, row, (word) => copies(letter, word) === NUMBERS.indexOf(count)),
  '@ fitted the clues, but is not a likely answer. Those leave out rare words and, in English, plain plurals and past forms.':
    (at, word) => word === at.word && fitsAll(word, at.rows) && !at.lexicon.isLikely(word),
  'With # ~ like @, test several letters at once: @ tries (.+).': (at, n, shape, better, list) => {
    const family = at.answers.filter((word) => new RegExp(`^${shape.replaceAll('_', '.')}$`).test(word))
    const letters = list.split(/, | and /)
    const isTried = (letter) =>
      better.includes(letter) &&
      !shape.includes(letter) &&
      holders(letter, family) > 0 &&
      holders(letter, family) < n
    return family.length === n && letters.length > 1 && letters.every(isTried) && isBetter(at, better)
  },
  'With rows running out, safety comes first: even with the coach playing on, this loses #% of the time. @ is safer.':
    (at, percent, better) => at.rows.length >= 3 && risks(at, percent, better),
  'Look ahead: even with the coach playing on, this loses #% of the time. @ is safer.': risks,
  '(None|Only [\\d,]+) of the # ~ had a second @: try a new letter instead.': (at, few, n, letter) =>
    at.answers.length === n &&
    copies(letter, at.word) > 1 &&
    holders(letter, at.answers, 2) === Number(few.replace(/\D/g, '')),
  '(None|Only [\\d,]+) of the # ~ had the letter @, so that tile did little.': (at, few, n, letter) =>
    at.answers.length === n &&
    at.word.includes(letter) &&
    holders(letter, at.answers) === Number(few.replace(/\D/g, '')),
  'The letter @ was worth testing: # of the # ~ had it, so any clue for it rules out many.': (
    at,
    letter,
    had,
    n,
  ) =>
    at.answers.length === n &&
    !at.word.includes(letter) &&
    holders(letter, at.answers) === had &&
    Math.min(had, n - had) > n / 3,
  'With (\\w+) vowels there is little room for consonants. @ tells more words apart: it can get # different rows of clues, and yours #.':
    (at, vowels, ...rest) =>
      at.word.match(/[aeiou]/g).length === NUMBERS.indexOf(vowels) && splitsFiner(at, ...rest),
  '@ tells more words apart: it can get # different rows of clues, and yours #.': splitsFiner,
  'This tells at least as many words apart as @, but those that it leaves take longer to finish.': (
    at,
    better,
  ) => split(at.word, at.answers).length >= split(better, at.answers).length && isBetter(at, better),

  '(?:Better|A shade better|Better on average): @': isBetter,
  'The coach found nothing better.': (at) =>
    !at.exact ||
    at.answers.filter(at.lexicon.maySuggest).every((word) => {
      const [theirs, mine] = [at.exact(word), at.exact(at.word)]
      return (theirs.loses - mine.loses || theirs.guesses - mine.guesses) >= 0
    }),
  'No luck was involved: every ~ gives it the same clues.': (at) => split(at.word, at.answers).length === 1,
  'This guess leaves # ~ on average, and it (won|left [\\d,]+).': (
    { word, answers, answer },
    usual,
    outcome,
  ) => {
    const groups = split(word, answers)
    const mean = groups.reduce((sum, group) => sum + group.length * leftBy(word, group), 0) / answers.length
    const left = leftBy(
      word,
      groups.find((group) => group.includes(answer)),
    )
    return near(usual, mean, mean < 10 ? 0.1 : 1) && left === Number(outcome.replace(/\D/g, ''))
  },
  '# guesses to finish': hasOutlook,
  '# guesses to finish, loses #%': hasOutlook,

  'This word would have beaten the coach.': ({ line, answer }) => line.length === 6 && !line.includes(answer),
  'The coach solves it in (\\w+).': ({ line, answer, guesses }, rows) =>
    line[NUMBERS.indexOf(rows) - 1] === answer && !guesses.slice(0, line.length).includes(answer),
  'The coach solves it in (\\w+), just as you did.': ({ line, answer, guesses }, rows) =>
    [line, guesses].every((words) => words[NUMBERS.indexOf(rows) - 1] === answer),
  'The coach solves it in (\\w+), so you beat it.': ({ line, answer, guesses }, rows) =>
    line[NUMBERS.indexOf(rows) - 1] === answer && guesses.slice(0, line.length - 1).includes(answer),

  '# words? fits?': (at, n) => at.fits.length === n,
  'Playing for the # likely answers?. Tap a guess to enter it.': (at, n) =>
    at.fits.filter(at.lexicon.isLikely).length === n,
  'Playing for the # everyday words?. Tap a guess to enter it.': (at, n) =>
    at.fits.filter((word) => at.lexicon.tierOf(word) <= 2).length === n,
  'Playing for the # words? that fits?. Tap a guess to enter it.': (at, n) => at.fits.length === n,
  '(?:the only word that fits|in our list|No other word in our list fits your clues.)': (at) =>
    at.fits.join() === at.word,
  '(?:the likeliest word|It is the likeliest word that fits your clues, though not the only one.)': (at) =>
    at.answers.join() === at.word && at.fits.length > 1,
  '# others? also fits?': (at, n) => at.fits.length - 1 === n,
  '(could win|tests letters) · leaves at most # of the #': (at, trait, most, n) =>
    at.fits.includes(at.word) === (trait === 'could win') && at.answers.length === n && mostLeft(at) === most,
  'Whatever its clues, at most # of the # [a-z ]+ will be left. (It fits your clues, too|It cannot win, but it tests letters).':
    (at, most, n, trait) =>
      at.fits.includes(at.word) === trait.includes('fits') &&
      at.answers.length === n &&
      mostLeft(at) === most,
}

const PATTERNS = Object.entries(CLAIMS).map(([name, holds]) => {
  const source = name
    .replace(/\.(?!\+)/g, '\\.')
    .replaceAll('#', '(\\d[\\d,]*(?:\\.\\d+)?)')
    .replaceAll('@', '([A-Z_]+)')
    .replaceAll('~', '(?:likely answer|answer)s?')
  return { name, holds, pattern: new RegExp(`^${source}$`, 'u') }
})

const FAMILIES = {
  4: /^(.ill|.ame|.oo.)$/,
  5: /^(.ight|.atch|.o.er|sha.e|.a.es|audio|adieu|queue)$/,
  6: /^(.atter|.a..ed|.ights)$/,
  7: /^(.a.ting|.illing|.atches)$/,
}

/** Some 200 words of one length, rich in look-alikes, which can be searched exhaustively. */
function smallLexicon(length) {
  const random = seededRandom(length)
  const whole = length === 5 ? lexicon : readLexicon({ language: 'en', length })
  const families = whole.accepted.filter((word) => FAMILIES[length].test(word)).slice(0, 90)
  const words = [...new Set([...families, ...shuffled(whole.everyday, random).slice(0, 110)])]
  const isListed = new Set(words)
  return createLexicon({
    byCommonness: words,
    tierOf: (word) => (isListed.has(word) ? whole.tierOf(word) : 5),
    isLikely: (word) => isListed.has(word) && whole.isLikely(word),
    neverSuggested: words.filter((_, place) => place % 17 === 3),
  })
}

/** Players who keep to the clues, who stray, and who repeat themselves; answers likely, unlikely and in no list. */
function randomRound(words, random, opener) {
  const rule = pick(['free', ...RULES], random)
  const unlisted = () => [...pick(words.accepted, random)].reverse().join('')
  const unlikely = words.accepted.filter((word) => !words.isLikely(word))
  const answer =
    random() < 0.7 ? pick(words.likely, random) : random() < 0.85 ? pick(unlikely, random) : unlisted()
  const straying = pick([0, 0.3, 0.7], random)
  const rows = [scoredRow(opener ?? pick(words.accepted, random), answer)]
  while (rows.length < 6 && rows.at(-1).word !== answer) {
    const strays = [
      pick(words.everyday, random),
      pick(words.everyday, random),
      pick(words.accepted, random),
      unlisted(),
    ]
    const stray =
      rule === 'free' && random() < 0.04 ? rows[0].word : strays.find((word) => !findBreach(rule, rows, word))
    const fits = () => (random() < 0.7 ? words.likely : words.accepted).filter((word) => fitsAll(word, rows))
    rows.push(scoredRow((random() < straying && stray) || (pick(fits(), random) ?? answer), answer))
  }
  return playedWith(
    rule,
    answer,
    rows.map(({ word }) => word),
  )
}

/** Games with sentences that chance seldom draws. The solver is asked at each of their rows. */
const RARITIES = [
  ['sheep', 'eerie blend sheep'],
  ['cakes', 'crane cafes caves cakes'],
  ['loris', 'stare cloud minty lorry loris'],
  ['coils', 'adieu stick rears clips coils'],
  ['hatch', 'crane watch plumb hatch'],
  ['fight', 'slate tight frown might fight'],
  ['watch', 'batch catch hatch plumb watch'],
].map(([answer, guesses]) => played(answer, guesses))

test('every sentence of the coach, the solver and the hint is true, over 520 varied games', {
  timeout: 300_000,
}, () => {
  const random = seededRandom(12)
  const said = new Set()
  const untrue = []
  let exactChecks = 0
  const check = (text, at) => {
    const matches = PATTERNS.filter(({ pattern }) => pattern.test(text))
    const [{ name, holds, pattern } = {}] = matches
    const parts = pattern
      ?.exec(text)
      .slice(1)
      .map((part) => (/^\d/.test(part) ? Number(part.replaceAll(',', '')) : part.toLowerCase()))
    const namesTheCount =
      !/likely answers?\b.*(left|had|like|clues|groups|average)/.test(text) ||
      at.answers.every(at.lexicon.isLikely)
    // A row's counts are of the likely answers and the answer, so no sentence may count rarer words as those.
    if (/(?<!likely )\banswers?\b/.test(text) && isAmongRarer(at)) untrue.push(`${text} [counts rarer words]`)
    said.add(name)
    if (matches.length !== 1 || !holds(at, ...parts) || !(namesTheCount || text.includes('fitted'))) {
      untrue.push(
        `${text} [${at.rule}: ${at.rows.map(({ word }) => word)} then ${at.word}, for ${at.answer}]`,
      )
    }
  }

  const settings = [
    { words: lexicon, games: 30, costs: openerCosts['en/5'].costs },
    ...[
      [5, 250],
      [4, 80],
      [6, 80],
      [7, 80],
    ].map(([length, games]) => ({ words: smallLexicon(length), games })),
  ]
  for (const { words, games, costs } of settings) {
    const openers = new Openers(words, costs ?? searchOpeners(words, new Set(), 2))
    const allowance = () => new Allowance(costs ? 2 : 12)
    const suggestible = words.accepted.filter(words.maySuggest)
    for (let game = 0; game < games; game++) {
      const rarity = costs && RARITIES[game]
      const round =
        rarity ||
        randomRound(
          words,
          random,
          costs && (game % 10 ? pick(Object.keys(costs), random) : pick(['sleet', 'mamma'], random)),
        )
      const { rule, answer } = round
      const positionAt = (rows, fits, answers, playable, isFull = true) => {
        const known = new Map()
        const search = (word) =>
          known
            .set(
              word,
              exactOutlook(word, {
                rule,
                guesses: [...new Set([...suggestible, ...playable])],
                rows,
                answers,
              }),
            )
            .get(word)
        const exact =
          !costs && isFull && rows.length > 0 && answers.length <= 6
            ? (word) => known.get(word) ?? search(word)
            : undefined
        if (exact) exactChecks++
        return { lexicon: words, accepted: words.accepted, rule, answer, rows, fits, answers, exact }
      }

      const review = runToEnd(coachRound(words, openers, round, allowance()))
      const sharedRows = reviewShareText(round, review, 'light', '').split('\n').slice(3)
      const asked = Math.floor(random() * round.rows.length)
      let fits = words.accepted
      review.rows.forEach((reviewed, index) => {
        const rows = round.rows.slice(0, index)
        fits = fits.filter((word) => fitsAll(word, rows.slice(-1)))
        const likely = fits.filter(words.isLikely)
        const asCommon = fits.filter((word) => words.tierOf(word) <= words.tierOf(answer))
        const answers = [...new Set([...(likely.length > 0 ? likely : asCommon), answer])]
        expect(reviewed.judgedAgainst.toSorted().join()).toBe(answers.toSorted().join())
        const options = [reviewed.played, reviewed.best, reviewed.everyday, reviewed.better].filter(Boolean)
        const shown = (word) => outlookText(options.find((option) => option.word === word))
        const playable =
          review.rows.slice(1).find(({ before }) => likely.length > 0 || !before.some(words.isLikely))
            ?.judgedAgainst ?? []
        const at = {
          ...positionAt(rows, fits, answers, playable, reviewed.depth === 'full'),
          word: reviewed.row.word,
          shown,
          skill: reviewed.skill,
          better: reviewed.better?.word,
        }
        expect(reviewed.after.toSorted()).toEqual(countedAfter(at).toSorted())
        if (reviewed.lesson.kind === 'ignored-clue')
          expect(breachOfHabit(reviewed.habit, reviewed.better.word, rows)).toBeUndefined()
        expect(reviewed.before).toEqual(review.rows[index - 1]?.after ?? reviewed.before)

        for (const text of [
          messages.coach.review.row.lesson(reviewed.lesson, review.hindsight),
          betterText(reviewed),
          luckText(reviewed, review.hindsight),
          sharedRows[index],
        ])
          check(text, at)
        for (const option of options) check(outlookText(option), { ...at, word: option.word })

        if (fits.length === 0 || (index !== asked && !rarity && (costs || fits.length > 3))) return
        const question = { rows, rule, count: 3, everydayOnly: random() < 0.3 }
        const advice = runToEnd(advise(words, openers, question, allowance()))
        const familiar = fits.filter((word) => words.tierOf(word) <= 2)
        const playedFor = [likely, familiar, fits].find((some) => some.length > 0)
        const position = positionAt(rows, fits, playedFor, playedFor)
        check(messages.solver.words.title(advice.count), position)
        check(messages.solver.suggestions.playingFor(advice.playedFor), position)
        if (advice.suggestions.length === 0)
          untrue.push(`No suggestion [${rule}: ${rows.map(({ word }) => word)}]`)
        for (const suggestion of advice.suggestions) {
          const { word, isHidden } = suggestion
          expect([isHidden, findBreach(rule, rows, word)]).toEqual([!words.maySuggest(word), undefined])
          for (const text of [
            ...messages.solver.suggestions.claim(suggestion, advice.playedFor, advice.count),
            messages.solver.whyHint(suggestion, advice.playedFor),
          ])
            check(text, { ...position, word })
        }
      })

      const line = runToEnd(playLine(words, openers, { answer, rule, everydayOnly: true }, allowance()))
      const [coachWords, guesses] = [line.map(({ row }) => row.word), round.rows.map(({ word }) => word)]
      check(lineText(line, round), { rule, rows: [], answer, line: coachWords, guesses })
    }
  }
  expect(untrue.slice(0, 10)).toEqual([])
  expect(Object.keys(CLAIMS).filter((name) => !said.has(name))).toEqual([])
  expect(exactChecks).toBeGreaterThan(1000)
})
