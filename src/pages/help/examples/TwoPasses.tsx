import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { Word } from '../../../core/word.ts'
import { text } from '../../../text/text.ts'
import { BoardRow } from '../../../ui/Board.tsx'
import { News } from '../../../ui/Live.tsx'
import type { TileView } from '../../../ui/Tile.tsx'
import { Example } from './Example.tsx'
import { Stepper } from './Stepper.tsx'
import { stepsOf } from './scoring-steps.ts'
import './TwoPasses.css'

/** Scoring, a tile at a time, with the answer's copies struck out as they are used. */
export function TwoPasses({ guess, answer }: { guess: Word; answer: Word }): VNode {
  const { twoPasses } = text.help.examples
  const [count, setCount] = useState(0)
  const steps = stepsOf(guess, answer)
  const done = steps.slice(0, count)
  const latest = done.at(-1)
  const letter = guess.charAt(latest?.position ?? 0)
  const tiles = [...guess].map(
    (letter, position): TileView => ({
      letter,
      state: done.find((step) => step.position === position)?.clue ?? 'typed',
      mark: latest?.position === position ? 'picked' : undefined,
    }),
  )
  return (
    <Example answer={answer}>
      <ul class="copies" aria-label={twoPasses.copies}>
        {[...answer.toUpperCase()].map((letter, place) => {
          const isUsed = done.some((step) => step.copy === place)
          return (
            <li key={place} data-used={isUsed} class={latest?.copy === place ? 'latest' : undefined}>
              {letter}
              {isUsed && <span class="unseen">{twoPasses.used}</span>}
            </li>
          )
        })}
      </ul>
      <BoardRow label={guess.toUpperCase()} tiles={tiles} />
      <News class="example-remark long">
        <b class="pass-name">{latest ? twoPasses.passes[latest.pass] : twoPasses.startTitle}</b>{' '}
        {latest
          ? twoPasses.step(latest.position, letter.toUpperCase(), latest.clue, answer.includes(letter))
          : twoPasses.start}
      </News>
      <Stepper step={count} last={steps.length} onStep={setCount} />
    </Example>
  )
}
