import { keep } from '../../platform/kept.ts'

/** The names under which Coach's form is kept. A review's Edit and the solver fill it too. */
export const GAME_FORM = {
  guesses: 'coach/guesses',
  answer: 'coach/answer',
  rule: 'coach/rule',
  /** Not empty if the game is known to be lost, so that its last guess is not taken for the answer. */
  lost: 'coach/lost',
  /** The code of the kept game that is being edited. */
  edits: 'coach/edits',
} as const

/** The codes of the last game sent for review and of the kept game that it was edited from, with a space between. */
export const LAST_EDIT = 'coach/last-edit'

type Field = keyof typeof GAME_FORM

/** A field that is not given is emptied. */
export function fillGameForm(texts: Partial<Record<Field, string>>): void {
  for (const field of Object.keys(GAME_FORM) as Field[]) keep(GAME_FORM[field], texts[field] ?? '')
}
