import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { findBreach, RULES } from '../../../core/rules.ts'
import { scoredRow } from '../../../core/score.ts'
import type { Word } from '../../../core/word.ts'
import { text } from '../../../text/text.ts'
import { TileBoard } from '../../../ui/Board.tsx'
import { ChoiceBar } from '../../../ui/ChoiceBar.tsx'
import { Example, ScoredRow } from './Example.tsx'
import { namesOf } from './FitTheRow.tsx'
import './Example.css'

interface Props {
  readonly answer: Word
  readonly first: Word
  readonly choices: readonly Word[]
}

/** What each rule says to a second row. */
export function RuleTrial({ answer, first, choices }: Props): VNode {
  const { ruleTrial } = text.help.examples
  const [choice, setChoice] = useState<string>(choices[0] ?? first)
  const word = choice as Word
  return (
    <Example answer={answer}>
      <TileBoard label={ruleTrial.board}>
        <ScoredRow guess={first} answer={answer} />
        <ScoredRow guess={word} answer={answer} />
      </TileBoard>
      <ChoiceBar
        legend={ruleTrial.choose}
        isLegendUnseen
        options={namesOf(choices)}
        value={choice}
        onChange={setChoice}
      />
      <div class="rule-verdicts example-remark long" role="status">
        {RULES.map((rule) => {
          const breach = findBreach(rule, [scoredRow(first, answer)], word)
          return (
            <p key={rule} class={breach && 'error'}>
              <b>{text.names.rule[rule]}</b>{' '}
              <span>{breach ? text.rules.refusal(breach, answer.length) : ruleTrial.allowed}</span>
            </p>
          )
        })}
      </div>
    </Example>
  )
}
