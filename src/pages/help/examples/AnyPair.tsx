import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { readWord, type Word } from '../../../core/word.ts'
import { ReportButton } from '../../../play/Report.tsx'
import { Fold } from '../../../ui/Fold.tsx'
import { WordField } from '../../../ui/WordField.tsx'
import { EveryTile } from './EveryTile.tsx'
import { TwoPasses } from './TwoPasses.tsx'
import './Example.css'

/** Any answer and any guess, listed or not. */
export function AnyPair(first: { answer: Word; guess: Word }): VNode {
  const [answerText, setAnswerText] = useState<string>(first.answer)
  const [guessText, setGuessText] = useState<string>(first.guess)
  const [answer, guess] = [readWord(answerText), readWord(guessText)]
  const pair = answer.kind === 'word' && guess.kind === 'word' && { answer: answer.word, guess: guess.word }
  return (
    <div class="any-pair stack">
      <div class="any-pair-fields">
        <WordField label="Answer" text={answerText} onInput={setAnswerText} />
        <WordField label="Guess" text={guessText} onInput={setGuessText} />
      </div>
      <p class="quiet small" role="status">
        {!pair && 'Give each box five letters. They need not be a word.'}
      </p>
      {pair && (
        <>
          <EveryTile {...pair} />
          <Fold title="Step through this one">
            <TwoPasses key={pair.answer + pair.guess} {...pair} />
            <ReportButton report={{ kind: 'pair', ...pair }} isPlain>
              Report a scoring error
            </ReportButton>
          </Fold>
        </>
      )}
    </div>
  )
}
