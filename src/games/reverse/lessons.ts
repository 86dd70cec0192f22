import { inLanguage, type Language, languageTraits } from '../../core/language/language.ts'
import { newReverseRound } from '../../core/reverse-play.ts'
import type { ReverseRound } from '../../core/reverse-round.ts'
import type { Rule } from '../../core/rules.ts'
import { score } from '../../core/score.ts'
import type { Word } from '../../core/word.ts'
import { text } from '../../text/text.ts'

// Free's warm-up teaches the game. The others invite a word that earns its clues, and that the rule refuses.

export function lessonRound(language: Language, rule: Rule): ReverseRound {
  const words = languageTraits(language).warmUps[rule]
  const answer = words.answer as Word
  const rows = words.rows.map((word) => score(word as Word, answer))
  const puzzle = { ...inLanguage(language), answer, rows, guesses: [] }
  return {
    ...newReverseRound({ mode: 'practice', id: 'warm-up' }, puzzle, rule),
    moves: rule === 'free' ? [] : [{ kind: 'fill', row: 1, word: words.rows[1] as Word, at: 0, elapsed: 0 }],
  }
}

/** What to do in each row, from the top. A row that is filled from the start has no task. */
export function lessonTasks(language: Language, rule: Rule): (string | undefined)[] {
  const { answer, rows, refusedAbove = '', refusedBelow = '' } = languageTraits(language).warmUps[rule]
  const [top, middle] = rows
  const { free, hard, strict } = text.reverseWarmUp
  const foundAt = [...middle].findIndex((letter) => answer.includes(letter))
  const foreign = (word: string): string[] => [...new Set(word)].filter((letter) => !answer.includes(letter))
  if (rule === 'free') {
    const elsewhere = [...new Set(answer)].filter((letter) => letter !== answer[foundAt])
    return [free.absent(answer, top), free.present(answer, elsewhere, middle), free.oneLetter(answer)]
  }
  return rule === 'hard'
    ? [hard.above(refusedAbove), undefined, hard.below(middle, middle.charAt(foundAt), refusedBelow)]
    : [
        strict.unspent,
        undefined,
        strict.spent(middle, foreign(middle), foreign(refusedBelow).join(), refusedBelow),
      ]
}
