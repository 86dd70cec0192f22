import { LETTERS, languageTraits } from '../../core/language/language.ts'
import type { Lexicon } from '../../core/lexicon.ts'
import { numberOfClues } from '../../core/reverse-code.ts'
import { findBreach, type Rule } from '../../core/rules.ts'
import { type Clues, type Row, scoredRow } from '../../core/score.ts'
import { letterAt } from '../../core/score-table.ts'
import { WORD_LENGTH, type Word } from '../../core/word.ts'

// Against one answer, a word is its layout (where the answer's letters lie in it) and its foreign letters.
// Clues and the rules between rows depend on the layout alone, except that Strict never lets two rows
// share a foreign letter. So the core is asked once per layout, or pair of layouts, and not once per word.

export interface Layout {
  readonly id: number
  /** With a dot for each foreign letter. */
  readonly row: Row
  readonly cluesNumber: number
  /** With _ for each foreign letter, so that the rules see none in common with another layout's dots. */
  readonly asLater: Word
  /** By rule and by the id of a later layout: whether it may follow. */
  readonly verdicts: Record<Exclude<Rule, 'free'>, (boolean | undefined)[]>
}

export interface Candidate {
  readonly word: Word
  readonly layout: Layout
  /** One bit for each letter of the word that the answer lacks. */
  readonly foreign: number
  readonly isEveryday: boolean
}

/** The candidates of each row, best first. */
export type RowOptions = readonly (readonly Candidate[])[]

export interface Candidates {
  /** Commonest first. */
  readonly all: readonly Candidate[]
  /** `all`, split by the clues earned. */
  readonly groups: readonly (readonly Candidate[])[]
  earning(clues: Clues): readonly Candidate[]
  of(word: Word): Candidate
}

export function candidatesAmong(lexicon: Lexicon, words: readonly Word[], answer: Word): Candidates {
  // The letters that words can least do without take the lowest bits.
  const bits = LETTERS.map((letter) => 1 << languageTraits(lexicon.language).lettersByNeed.indexOf(letter))
  const places = LETTERS.map((letter) => answer.indexOf(letter) + 1)
  const foreignLetters = new RegExp(`[^${answer}]`, 'g')
  const layouts = new Map<number, Layout>()

  const of = (word: Word): Candidate => {
    let key = 0
    let foreign = 0
    for (let position = 0; position < WORD_LENGTH; position++) {
      const letter = letterAt(word, position)
      const place = places[letter] ?? 0
      key = key * (WORD_LENGTH + 1) + place
      if (place === 0) foreign |= bits[letter] ?? 0
    }
    let layout = layouts.get(key)
    if (!layout) {
      const row = scoredRow(word.replace(foreignLetters, '.') as Word, answer)
      layout = {
        id: layouts.size,
        row,
        cluesNumber: numberOfClues(row.clues),
        asLater: word.replace(foreignLetters, '_') as Word,
        verdicts: { hard: [], strict: [] },
      }
      layouts.set(key, layout)
    }
    return { word, layout, foreign, isEveryday: lexicon.isEveryday(word) }
  }

  const all = words.map(of)
  const byClues = new Map<number, Candidate[]>()
  for (const candidate of all) {
    const group = byClues.get(candidate.layout.cluesNumber)
    if (group) group.push(candidate)
    else byClues.set(candidate.layout.cluesNumber, [candidate])
  }
  return {
    all,
    groups: [...byClues.values()],
    earning: (clues) => byClues.get(numberOfClues(clues)) ?? [],
    of,
  }
}

let latest: { lexicon: Lexicon; answer: Word; candidates: Candidates } | undefined

/** Every accepted word, and the answer. The latest are kept, since a page asks about one answer again and again. */
export function candidatesFor(lexicon: Lexicon, answer: Word): Candidates {
  if (latest?.lexicon !== lexicon || latest.answer !== answer) {
    const words = lexicon.isAccepted(answer) ? lexicon.accepted : [...lexicon.accepted, answer]
    latest = { lexicon, answer, candidates: candidatesAmong(lexicon, words, answer) }
  }
  return latest.candidates
}

export function mayFollow(rule: Rule, earlier: Candidate, later: Candidate): boolean {
  if (rule === 'strict' && (earlier.foreign & later.foreign) !== 0) return false
  if (earlier.layout === later.layout && earlier.word === later.word) return false
  return layoutMayFollow(rule, earlier.layout, later.layout)
}

export function layoutMayFollow(rule: Rule, earlier: Layout, later: Layout): boolean {
  if (rule === 'free') return true
  const verdicts = earlier.verdicts[rule]
  const verdict = verdicts[later.id] ?? !findBreach(rule, [earlier.row], later.asLater)
  verdicts[later.id] = verdict
  return verdict
}

/** The `options` of `row` that go with `placed` in `placedRow`. */
export function goingWith(
  rule: Rule,
  options: readonly Candidate[],
  row: number,
  placed: Candidate,
  placedRow: number,
): Candidate[] {
  return placedRow < row
    ? options.filter((option) => mayFollow(rule, placed, option))
    : options.filter((option) => mayFollow(rule, option, placed))
}

/** The `options` of `row` that go with every word placed in another row. */
export function goingWithAll(
  rule: Rule,
  options: readonly Candidate[],
  row: number,
  board: readonly (Candidate | undefined)[],
): readonly Candidate[] {
  return board.reduce(
    (left, placed, placedRow) =>
      placed && placedRow !== row ? goingWith(rule, left, row, placed, placedRow) : left,
    options,
  )
}
