import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { score } from '../../../core/score.ts'
import { Board } from '../../../ui/Board.tsx'
import figures from '../teaching/strategy-figures.json'
import { WORKED_PUZZLE } from '../teaching/worked-puzzle.ts'
import { Example, ScoredRow, WantedRow } from './Example.tsx'
import { Stepper } from './Stepper.tsx'
import './Example.css'

export function WorkedPuzzle(): VNode {
  const [step, setStep] = useState(0)
  const { answer, solution, steps } = WORKED_PUZZLE
  return (
    <Example answer={answer}>
      <Board label="The worked puzzle">
        {solution.map((fitting, row) => {
          const word = steps[step]?.filling[row]
          const left = figures.worked[step]?.[row]
          return (
            <div key={row} class="worked-row">
              {word ? (
                <ScoredRow guess={word} answer={answer} />
              ) : (
                <>
                  <WantedRow label={`Row ${row + 1}`} clues={score(fitting, answer)} answer={answer} />
                  <b class={left === 0 ? 'error' : 'quiet'}>
                    {left}
                    <span class="unseen"> left</span>
                  </b>
                </>
              )}
            </div>
          )
        })}
        <div class="worked-row worked-answer">
          <ScoredRow guess={answer} answer={answer} />
        </div>
      </Board>
      <p class="example-remark long" role="status">
        {steps[step]?.text}
      </p>
      <Stepper step={step} last={steps.length - 1} onStep={setStep} />
    </Example>
  )
}
