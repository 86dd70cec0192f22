import { isSameResult } from '../../core/league/entry.ts'
import { chosen, type Group, groupName, isStanding, TOPICS } from '../../core/league/group.ts'
import { wordleEntry } from '../../core/league/own-sheets.ts'
import { entriesOf, playersOf } from '../../core/league/players.ts'
import { type PlayedRound, type PlayedWordle, playedCode } from '../../core/played-round.ts'

export type Conflict =
  | { kind: 'kept-game'; answer: string }
  | { kind: 'group-answer'; group: string; answer: string }
  | { kind: 'group-result'; group: string }

/** What is already known of that day's Wordle, and disagrees. The game that this one was edited from does not count. */
export function conflictsOf(
  wordle: PlayedWordle,
  known: { kept: readonly PlayedWordle[]; groups: readonly Group[]; editedFrom?: PlayedRound | undefined },
): Conflict[] {
  const { number, round } = wordle
  const wordsOf = (game: PlayedRound): string => playedCode({ ...game, rule: 'free' })
  const same = [round, known.editedFrom ?? round].map(wordsOf)
  const conflicts = known.kept
    .filter((other) => other.number === number && !same.includes(wordsOf(other.round)))
    .map((other): Conflict => ({ kind: 'kept-game', answer: other.round.answer }))
  for (const group of known.groups.filter(isStanding)) {
    const answer = chosen(group, TOPICS.wordleAnswer(number))
    if (answer && answer !== round.answer)
      conflicts.push({ kind: 'group-answer', group: groupName(group), answer })
    const me = playersOf(group, []).find(({ isMe }) => isMe)
    const posted = me && entriesOf(me, 'wordle').find((entry) => entry.number === number)
    if (posted && !isSameResult(posted, wordleEntry(wordle)))
      conflicts.push({ kind: 'group-result', group: groupName(group) })
  }
  return conflicts
}
