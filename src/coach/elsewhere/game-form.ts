import { type PlayedRound, playedCode, readPlayedCode } from '../../core/played-round.ts'
import { RULES, type Rule } from '../../core/rules.ts'
import type { Row } from '../../core/score.ts'
import { keep, kept } from '../../platform/kept.ts'
import { history } from '../../play/history.ts'

/** The names under which Coach's form is kept. A review's Edit and the solver fill it too. */
export const GAME_FORM = {
  guesses: 'coach/guesses',
  answer: 'coach/answer',
  rule: 'coach/rule',
  /** Not empty if the game is known to be lost, so that its last guess is not taken for the answer. */
  lost: 'coach/lost',
  /** The code of the kept game that is being edited. */
  edits: 'coach/edits',
  /** A pasted share text's grid, as `packGrid` writes it, and the Wordle that it named. */
  grid: 'coach/grid',
  named: 'coach/named',
} as const

type Field = keyof typeof GAME_FORM

/** A field that is not given is emptied. */
export function fillGameForm(texts: Partial<Record<Field, string>>): void {
  for (const field of Object.keys(GAME_FORM) as Field[]) keep(GAME_FORM[field], texts[field] ?? '')
}

export function formRule(): Rule {
  return RULES.find((known) => known === kept(GAME_FORM.rule)) ?? 'free'
}

export function guessesText(rows: readonly Row[]): string {
  return rows.map(({ word }) => word).join(' ')
}

/** The kept game that the form's `round` was edited from. */
export async function keptOriginalOf(round: PlayedRound): Promise<PlayedRound | undefined> {
  const original = readPlayedCode(kept(GAME_FORM.edits))
  if (!original || playedCode(original) === playedCode(round)) return undefined
  // Someone who taps Edit may paste a whole other game over it, which must replace nothing.
  const shared = original.rows.filter(({ word }) => round.rows.some((row) => row.word === word))
  const isAlike = round.answer === original.answer || shared.length >= original.rows.length / 2
  return isAlike && (await history.isGameKept(original)) ? original : undefined
}
