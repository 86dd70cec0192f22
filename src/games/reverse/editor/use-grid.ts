import { signal } from '@preact/signals'
import { useEffect } from 'preact/hooks'
import { alphabetOf } from '../../../core/language/language.ts'
import type { PastedGrid } from '../../../core/pasted-grids.ts'
import { cluesOfNumber, numberOfClues, type RuledPuzzle } from '../../../core/reverse-code.ts'
import { MAX_REVERSE_ROWS } from '../../../core/reverse-round.ts'
import { RULES, type Rule } from '../../../core/rules.ts'
import { type Clues, score } from '../../../core/score.ts'
import { gridText } from '../../../core/share-text.ts'
import { readWordIn, WORD_LENGTH, type Word } from '../../../core/word.ts'
import { keep, kept } from '../../../platform/kept.ts'
import { wordsLanguage } from '../../../platform/words-language.ts'
import { history } from '../../../play/history.ts'
import { useJob } from '../../../play/use-job.ts'
import { text } from '../../../text/text.ts'

export interface TextField {
  readonly text: string
  readonly error: string
  write(text: string): void
}

/** An answer, a rule and rows of clues, as the maker and the solver take them. */
export interface EditedGrid {
  readonly answer: Word | undefined
  readonly rule: Rule
  readonly rows: readonly Clues[]
  /** The words that gave the rows, if they were typed. */
  readonly typed: readonly Word[]
  readonly answerField: Omit<TextField, 'error'>
  readonly wordsField: TextField
  readonly pasteField: TextField
  /** Every grid in the pasted text, and the place of the one in use. */
  readonly pastedGrids: readonly PastedGrid[]
  readonly picked: number | undefined
  setRule(rule: Rule): void
  paint(rows: readonly Clues[]): void
  pick(index: number): void
}

/** A pasted text may hold people's messages, so it lasts only as long as the page. Its grid in use is kept. */
const pastedTexts = signal<Partial<Record<Editor, string>>>({})

history.erasures.subscribe(() => {
  pastedTexts.value = {}
})

function setPastedText(editor: Editor, text: string): void {
  pastedTexts.value = { ...pastedTexts.value, [editor]: text }
  keep(entryFor(editor, 'pasted'), '')
  keep(entryFor(editor, 'picked'), '')
}

export function useGrid(editor: Editor): EditedGrid {
  const keptIn = (field: Field): string => kept(entryFor(editor, field))
  const [answerText, wordsText, pickedText] = [keptIn('answer'), keptIn('words'), keptIn('picked')]
  const pasteText = pastedTexts.value[editor] ?? keptIn('pasted')

  const sources = keptIn('source').split(' ')
  const edit = (field: Source | 'picked', value: string, latest: Source): void => {
    if (field === 'pasted') setPastedText(editor, value)
    else keep(entryFor(editor, field), value)
    keep(
      entryFor(editor, 'source'),
      [latest, ...sources.filter((other) => other && other !== latest)].join(' '),
    )
  }
  // The rows come from the field edited last, passing over any that has been emptied.
  const texts: Record<string, string> = { words: wordsText, pasted: pasteText }
  const source = sources.find((name) => texts[name]?.trim() !== '') ?? ''

  const read = readWordIn(alphabetOf(wordsLanguage.value), answerText, [WORD_LENGTH])
  const answer = read.kind === 'word' ? read.word : undefined
  const typed = readWords(wordsText, answer)

  const reading = useJob('readGrids', pasteText.trim() ? pasteText : undefined, null)
  const pasted = reading.kind === 'done' ? reading.result : undefined
  const pastedGrids = pasted?.kind === 'grids' ? pasted.grids : []
  const pasteFault = pasted && pasted.kind !== 'grids' ? text.reverseEditor.pasteFault(pasted) : ''
  const pasteError = reading.kind === 'failed' ? reading.message : pasteFault
  const picked = pastedGrids.length === 1 ? 0 : pickedText ? Number(pickedText) : undefined

  const pastedRows = picked === undefined ? undefined : pastedGrids[picked]?.rows
  useEffect(() => {
    if (pastedRows && pastedTexts.peek()[editor])
      keep(entryFor(editor, 'pasted'), gridText(pastedRows, 'light'))
  }, [pastedRows])

  const rowsBySource: Record<string, readonly Clues[] | undefined> = {
    painted: keptIn('painted')
      .match(/\d+/g)
      ?.map((number) => cluesOfNumber(Number(number))),
    words: answer && typed.words.map((word) => score(word, answer)),
    pasted: pastedRows,
  }

  return {
    answer,
    rule: RULES.find((rule) => rule === keptIn('rule')) ?? 'free',
    rows: rowsBySource[source] ?? [],
    typed: source === 'words' ? typed.words : [],
    answerField: { text: answerText, write: (value) => keep(entryFor(editor, 'answer'), value) },
    wordsField: { text: wordsText, error: typed.error, write: (value) => edit('words', value, 'words') },
    pasteField: { text: pasteText, error: pasteError, write: (value) => edit('pasted', value, 'pasted') },
    pastedGrids,
    picked: source === 'pasted' ? picked : undefined,
    setRule: (rule) => keep(entryFor(editor, 'rule'), rule),
    paint: (rows) => edit('painted', paintedText(rows), 'painted'),
    pick: (index) => edit('picked', String(index), 'pasted'),
  }
}

/** The last word is no error while it is still being typed. */
function readWords(typed: string, answer: Word | undefined): { words: Word[]; error: string } {
  const entries = typed.split(/[\s,]+/)
  const words: Word[] = []
  for (const [index, entry] of entries.entries()) {
    const read = readWordIn(alphabetOf(wordsLanguage.value), entry, [WORD_LENGTH])
    const isUnfinished = index === entries.length - 1 && entry.length < WORD_LENGTH
    if (read.kind === 'word') words.push(read.word)
    else if (entry && !isUnfinished)
      return { words: [], error: text.reverseEditor.wordFault(words.length, read) }
    if (words.length > MAX_REVERSE_ROWS + (words.at(-1) === answer ? 1 : 0))
      return { words: [], error: text.reverseEditor.tooManyWords }
  }
  return { words, error: '' }
}

/** The two pages that edit a grid. Each keeps its own fields. */
export type Editor = 'maker' | 'solver'

type Source = 'painted' | 'words' | 'pasted'

/** `source` lists the fields that can give the rows, the one edited last first. */
type Field = 'answer' | 'rule' | 'source' | 'painted' | 'words' | 'pasted' | 'picked'

const entryFor = (editor: Editor, field: Field): string => `reverse-${editor}/${field}`

export const paintedText = (rows: readonly Clues[]): string => rows.map(numberOfClues).join(' ')

let handedTo: Editor | undefined

/** True once after `handToEditor`: the player came for the outcome, and not for the fields. */
export function takeHandover(editor: Editor): boolean {
  const wasHanded = handedTo === editor
  handedTo = undefined
  return wasHanded
}

/** Fills in an editor that is about to be opened, with a puzzle or with pasted text. */
export function handToEditor(editor: Editor, given: RuledPuzzle | string): void {
  const write = (field: Field, value: string): boolean => keep(entryFor(editor, field), value)
  handedTo = editor
  const isText = typeof given === 'string'
  setPastedText(editor, isText ? given : '')
  write('words', '')
  write('answer', isText ? '' : given.puzzle.answer)
  write('source', isText ? 'pasted' : 'painted')
  if (isText) return
  write('rule', given.rule)
  write('painted', paintedText(given.puzzle.rows))
}
