import { readLexicon } from '../../scripts/words/read.ts'
import { playedWith } from '../../src/core/played-round.ts'
import { CLUES } from '../../src/core/score.ts'
import { ENGLISH_FIVE } from '../../src/core/word-pack.ts'
import { runToEnd } from '../../src/solver/search.ts'
import { guessJobs } from '../../src/worker/guess-jobs.ts'

export const lexicon = readLexicon(ENGLISH_FIVE)

export const played = (answer, guesses, rule = 'free') => playedWith(rule, answer, guesses.split(' '))

export const review = (answer, guesses, rule = 'free') =>
  runToEnd(guessJobs.coachRound(lexicon, played(answer, guesses, rule)))

export const painted = (word, marks) => ({
  word,
  clues: [...marks].map((mark) => CLUES['×↔✓'.indexOf(mark)]),
})
