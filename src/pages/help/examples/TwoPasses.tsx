import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { CLUE_NAMES } from '../../../core/clue-names.ts'
import type { Word } from '../../../core/word.ts'
import { BoardRow } from '../../../ui/Board.tsx'
import type { TileView } from '../../../ui/Tile.tsx'
import { ordinal } from '../../../ui/wording.ts'
import { type Step, stepsOf } from '../teaching/two-passes.ts'
import { Example } from './Example.tsx'
import { Stepper } from './Stepper.tsx'
import './TwoPasses.css'

/** Scoring, a tile at a time, with the answer's copies struck out as they are used. */
export function TwoPasses({ guess, answer }: { guess: Word; answer: Word }): VNode {
  const [count, setCount] = useState(0)
  const steps = stepsOf(guess, answer)
  const done = steps.slice(0, count)
  const latest = done.at(-1)
  const tiles = [...guess].map(
    (letter, position): TileView => ({
      letter,
      state: done.find((step) => step.position === position)?.clue ?? 'typed',
      mark: latest?.position === position ? 'picked' : undefined,
    }),
  )
  return (
    <Example answer={answer}>
      <ul class="copies" aria-label="The answer's copies">
        {[...answer.toUpperCase()].map((letter, place) => {
          const isUsed = done.some((step) => step.copy === place)
          return (
            <li key={place} data-used={isUsed} class={latest?.copy === place ? 'latest' : undefined}>
              {letter}
              {isUsed && <span class="unseen">, used</span>}
            </li>
          )
        })}
      </ul>
      <BoardRow label={guess.toUpperCase()} tiles={tiles} />
      <p class="example-remark long" role="status">
        <b class="pass-name">{latest ? PASS_NAMES[latest.pass] : 'Five copies to hand out'}</b>{' '}
        {latest
          ? stepText(latest, guess, answer)
          : 'Each letter of the answer can be used once. Tap Next to watch them go.'}
      </p>
      <Stepper step={count} last={steps.length} onStep={setCount} />
    </Example>
  )
}

const PASS_NAMES = { 1: 'Pass 1: right places', 2: 'Pass 2: the rest, from the left' }

function stepText({ position, clue }: Step, guess: Word, answer: Word): string {
  const letter = guess.charAt(position).toUpperCase()
  const isInAnswer = answer.includes(guess.charAt(position))
  const finding = {
    correct: `matches, and uses up that ${letter}`,
    present: `finds an unused ${letter}, and uses it up`,
    absent: isInAnswer ? `is too late: every ${letter} is used up` : `finds no ${letter} at all`,
  }
  return `The ${ordinal(position)} tile ${finding[clue]}. ${CLUE_NAMES[clue]}.`
}
