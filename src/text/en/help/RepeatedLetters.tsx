import type { VNode } from 'preact'
import type { Word } from '../../../core/word.ts'
import {
  AnyPair,
  EveryTile,
  Fold,
  Mark,
  MistakeShown,
  Symbols,
  TwoPasses,
} from '../../../pages/help/parts.ts'
import { MISTAKES } from './mistakes.ts'

const APPLE = 'apple' as Word
const PUPPY = 'puppy' as Word

export function RepeatedLetters(): VNode {
  return (
    <>
      <EveryTile guess={'alley' as Word} answer={APPLE} />
      <p>
        Each letter of the answer can be used just once. APPLE has one L, so ALLEY's second L gets{' '}
        <Mark clue="absent" />. It has two Ps, and PUPPY asks for three:
      </p>
      <EveryTile guess={PUPPY} answer={APPLE} />

      <h2>Two passes</h2>
      <p>
        First, every letter in its right place gets <Mark clue="correct" />. Then the other tiles, from the
        left, get <Mark clue="present" /> while copies last.
      </p>
      <TwoPasses guess={PUPPY} answer={APPLE} />

      <h2>Try your own</h2>
      <AnyPair language="en" answer={'speed' as Word} guess={'erase' as Word} />

      <h2>Four usual mistakes</h2>
      <p>Each of these is a wrong way to work out clues. Open one to see it fail.</p>
      <div>
        {MISTAKES.map((mistake) => (
          <Fold key={mistake.name} title={<Symbols>{mistake.name}</Symbols>}>
            <MistakeShown {...mistake} />
          </Fold>
        ))}
      </div>
    </>
  )
}
