import { type Breach, findBreach } from './rules.ts'
import { provenCopies, type Row } from './score.ts'
import { copiesOf, type Word } from './word.ts'

/** The ways of going against an earlier clue. */
export type ClueHabit = 'ruled-out-place' | 'found-letter' | 'used-up-letter'

export interface IgnoredClue {
  readonly habit: ClueHabit
  readonly breach: Breach
}

/** Each way in which `word` goes against the `earlier` rows, with one instance. The likeliest oversight is first. */
export function ignoredClues(word: Word, earlier: readonly Row[]): IgnoredClue[] {
  const dropped = findBreach('hard', earlier, word)
  if (dropped?.kind === 'repeated-word') return [{ habit: 'used-up-letter', breach: dropped }]
  const tiles = earlier.flatMap((scored, row) =>
    scored.clues.map((clue, position) => {
      const letter = scored.word.charAt(position)
      return { row, position, clue, letter, copies: provenCopies(letter, scored) }
    }),
  )
  const inOldPlace = tiles.find(
    ({ clue, letter, position, copies }) => clue !== 'correct' && copies > 0 && word[position] === letter,
  )
  const usedUp = tiles.find(
    ({ clue, letter, copies }) => clue === 'absent' && copiesOf(letter, word) > copies,
  )
  const ignored: IgnoredClue[] = []
  if (inOldPlace)
    ignored.push({ habit: 'ruled-out-place', breach: { ...inOldPlace, kind: 'ruled-out-place' } })
  if (dropped) ignored.push({ habit: 'found-letter', breach: dropped })
  if (usedUp) ignored.push({ habit: 'used-up-letter', breach: { ...usedUp, kind: 'too-many-copies' } })
  return ignored
}

/** How `word` shows the habit, if it does. */
export function breachOfHabit(habit: string, word: Word, earlier: readonly Row[]): Breach | undefined {
  return ignoredClues(word, earlier).find((ignored) => ignored.habit === habit)?.breach
}
