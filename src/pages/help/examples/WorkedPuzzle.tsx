import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { Filling } from '../../../core/reverse-round.ts'
import { score } from '../../../core/score.ts'
import type { Word } from '../../../core/word.ts'
import { text } from '../../../text/text.ts'
import { TileBoard } from '../../../ui/Board.tsx'
import { News } from '../../../ui/Live.tsx'
import { Example, ScoredRow, WantedRow } from './Example.tsx'
import { Stepper } from './Stepper.tsx'
import './Example.css'

interface TaughtPuzzle {
  readonly answer: Word
  /** Its clues are those that these words earn. */
  readonly solution: readonly Word[]
  readonly steps: readonly { filling: Filling; text: string }[]
}

/** A Reverse puzzle, solved step by step. `counts` are the everyday words that fit each row at each step. */
export function WorkedPuzzle({ puzzle, counts }: { puzzle: TaughtPuzzle; counts: number[][] }): VNode {
  const { worked } = text.help.examples
  const [step, setStep] = useState(0)
  const { answer, solution, steps } = puzzle
  return (
    <Example answer={answer}>
      <TileBoard label={worked.board}>
        {solution.map((fitting, row) => {
          const word = steps[step]?.filling[row]
          const left = counts[step]?.[row]
          return (
            <div key={row} class="worked-row">
              {word ? (
                <ScoredRow guess={word} answer={answer} />
              ) : (
                <>
                  <WantedRow label={worked.row(row + 1)} clues={score(fitting, answer)} answer={answer} />
                  <b class={left === 0 ? 'error' : 'quiet'}>
                    {left}
                    <span class="unseen">{worked.left}</span>
                  </b>
                </>
              )}
            </div>
          )
        })}
        <div class="worked-row worked-answer">
          <ScoredRow guess={answer} answer={answer} />
        </div>
      </TileBoard>
      <News class="example-remark long">{steps[step]?.text}</News>
      <Stepper step={step} last={steps.length - 1} onStep={setStep} />
    </Example>
  )
}
