import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { score } from '../../../core/score.ts'
import { POSITIONS, type Word } from '../../../core/word.ts'
import { BoardRow } from '../../../ui/Board.tsx'
import { Choice } from '../../../ui/Choice.tsx'
import { typedTiles } from '../../../ui/Tile.tsx'
import { numberWord } from '../../../ui/wording.ts'
import { Example, ScoredRow, WantedRow } from './Example.tsx'

interface Props {
  readonly answer: Word
  /** The row wants the clues that this word earns. */
  readonly fitting: Word
  readonly choices: readonly Word[]
}

export function namesOf(words: readonly Word[]): Record<string, string> {
  return Object.fromEntries(words.map((word) => [word, word.toUpperCase()]))
}

/** One row of Reverse, with a few words to try in it. */
export function FitTheRow({ answer, fitting, choices }: Props): VNode {
  const [choice, setChoice] = useState('')
  const word = choices.find((each) => each === choice)
  const wanted = score(fitting, answer)
  const misses = word
    ? POSITIONS.filter((position) => score(word, answer)[position] !== wanted[position])
    : []
  const verdict =
    misses.length === 0
      ? 'fits! Every clue matches.'
      : `does not fit: ${numberWord(misses.length)} of its clues ${misses.length > 1 ? 'differ' : 'differs'}.`
  return (
    <Example answer={answer}>
      <p class="example-label">The row wants</p>
      <WantedRow label="The wanted clues" clues={wanted} answer={answer} />
      <p class="example-label">Your word earns</p>
      {word ? (
        <ScoredRow
          guess={word}
          answer={answer}
          markOf={(position) => (misses.includes(position) ? 'wrong' : undefined)}
        />
      ) : (
        <BoardRow label="No word yet" tiles={typedTiles('')} />
      )}
      <Choice
        legend="Try a word"
        isLegendUnseen
        options={namesOf(choices)}
        value={choice}
        onChange={setChoice}
      />
      <p class="example-remark" role="status">
        {word ? `${word.toUpperCase()} ${verdict}` : 'Which of these fits? Tap one to try it.'}
      </p>
    </Example>
  )
}
