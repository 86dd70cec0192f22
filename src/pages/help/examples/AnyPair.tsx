import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { readWord, WORD_LENGTH, type Word } from '../../../core/word.ts'
import { ReportButton } from '../../../play/Report.tsx'
import { text } from '../../../text/text.ts'
import { Fold } from '../../../ui/Fold.tsx'
import { WordField } from '../../../ui/WordField.tsx'
import { EveryTile } from './EveryTile.tsx'
import { TwoPasses } from './TwoPasses.tsx'
import './Example.css'

/** Any answer and any guess, listed or not. */
export function AnyPair(first: { answer: Word; guess: Word }): VNode {
  const { anyPair } = text.help.examples
  const [answerText, setAnswerText] = useState<string>(first.answer)
  const [guessText, setGuessText] = useState<string>(first.guess)
  const [answer, guess] = [readWord(answerText), readWord(guessText)]
  const pair = answer.kind === 'word' && guess.kind === 'word' && { answer: answer.word, guess: guess.word }
  return (
    <div class="any-pair stack">
      <div class="any-pair-fields">
        <WordField
          language="en"
          lengths={[WORD_LENGTH]}
          label={anyPair.answer}
          text={answerText}
          onInput={setAnswerText}
        />
        <WordField
          language="en"
          lengths={[WORD_LENGTH]}
          label={anyPair.guess}
          text={guessText}
          onInput={setGuessText}
        />
      </div>
      <p class="quiet small" role="status">
        {!pair && anyPair.prompt}
      </p>
      {pair && (
        <>
          <EveryTile {...pair} />
          <Fold title={anyPair.stepThrough}>
            <TwoPasses key={pair.answer + pair.guess} {...pair} />
            <ReportButton report={{ kind: 'pair', ...pair }} isPlain>
              {anyPair.report}
            </ReportButton>
          </Fold>
        </>
      )}
    </div>
  )
}
