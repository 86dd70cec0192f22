import { numberOfClues, type RuledPuzzle } from '../../../core/reverse-code.ts'
import type { Clues } from '../../../core/score.ts'
import { keep } from '../../../platform/kept.ts'

/** The two pages that edit a grid. Each keeps its own fields for this tab. */
export type Editor = 'maker' | 'solver'

/** `source` names the field that was edited last, which is the one that gives the rows. */
export type Field = 'answer' | 'rule' | 'source' | 'painted' | 'words' | 'pasted' | 'picked'

export const entryFor = (editor: Editor, field: Field): string => `reverse-${editor}/${field}`

export const paintedText = (rows: readonly Clues[]): string => rows.map(numberOfClues).join(' ')

/** Fills in an editor that is about to be opened, with a puzzle or with pasted text. */
export function handToEditor(editor: Editor, given: RuledPuzzle | string): void {
  const fields: Partial<Record<Field, string>> =
    typeof given === 'string'
      ? { answer: '', source: 'pasted', pasted: given }
      : {
          answer: given.puzzle.answer,
          rule: given.rule,
          source: 'painted',
          painted: paintedText(given.puzzle.rows),
        }
  for (const [field, text] of Object.entries({ words: '', pasted: '', picked: '', ...fields })) {
    keep(entryFor(editor, field as Field), text)
  }
}
