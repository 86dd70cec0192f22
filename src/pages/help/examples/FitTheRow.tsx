import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { type Clues, sameClues, score } from '../../../core/score.ts'
import type { Word } from '../../../core/word.ts'
import { mismatchText } from '../../../games/reverse/mismatch.ts'
import { text } from '../../../text/text.ts'
import { BoardRow } from '../../../ui/Board.tsx'
import { ChoiceBar } from '../../../ui/ChoiceBar.tsx'
import { News } from '../../../ui/Live.tsx'
import { Symbols } from '../../../ui/Symbols.tsx'
import { blankTiles, type TileView } from '../../../ui/Tile.tsx'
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
  const { fitTheRow } = text.help.examples
  const [choice, setChoice] = useState('')
  const word = choices.find((each) => each === choice)
  const wanted = score(fitting, answer)
  const earned = word && score(word, answer)
  const markOf = (position: number): TileView['mark'] =>
    earned?.[position] === wanted[position] ? undefined : 'wrong'
  return (
    <Example answer={answer}>
      <p class="example-label">{fitTheRow.wants}</p>
      <WantedRow label={fitTheRow.wantedRow} clues={wanted} answer={answer} />
      <p class="example-label">{fitTheRow.earns}</p>
      {word ? (
        <ScoredRow guess={word} answer={answer} markOf={markOf} />
      ) : (
        <BoardRow label={fitTheRow.emptyRow} tiles={blankTiles(answer.length)} />
      )}
      <ChoiceBar
        legend={fitTheRow.choose}
        isLegendUnseen
        options={namesOf(choices)}
        value={choice}
        onChange={setChoice}
      />
      <News class="example-remark">
        <Symbols>{word ? verdictOn(word, answer, wanted) : fitTheRow.prompt}</Symbols>
      </News>
    </Example>
  )
}

function verdictOn(word: Word, answer: Word, wanted: Clues): string {
  const earned = score(word, answer)
  return sameClues(earned, wanted)
    ? text.help.examples.fitTheRow.fits(word.toUpperCase())
    : `${text.help.examples.fitTheRow.doesNotFit(word.toUpperCase())} ${mismatchText(word, answer, earned, wanted)}`
}
