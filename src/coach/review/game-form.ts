import { keep } from '../../platform/kept.ts'

/** The names under which the fields of Coach's form are kept. The solver fills them too. */
export const GAME_FORM = { guesses: 'coach/guesses', answer: 'coach/answer', rule: 'coach/rule' } as const

type Field = keyof typeof GAME_FORM

export function fillGameForm(texts: Record<Field, string>): void {
  for (const field of Object.keys(GAME_FORM) as Field[]) keep(GAME_FORM[field], texts[field])
}
