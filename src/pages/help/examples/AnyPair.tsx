import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { alphabetOf, type Language } from '../../../core/language/language.ts'
import { lengthOf, readWordIn, type Word } from '../../../core/word.ts'
import { ReportButton } from '../../../play/Report.tsx'
import { text } from '../../../text/text.ts'
import { Fold } from '../../../ui/Fold.tsx'
import { News } from '../../../ui/Live.tsx'
import { WordField } from '../../../ui/WordField.tsx'
import { EveryTile } from './EveryTile.tsx'
import { TwoPasses } from './TwoPasses.tsx'
import './Example.css'

/** Any answer and any guess, listed or not. */
export function AnyPair({ language, ...first }: { language: Language; answer: Word; guess: Word }): VNode {
  const { anyPair } = text.help.examples
  const [answerText, setAnswerText] = useState<string>(first.answer)
  const [guessText, setGuessText] = useState<string>(first.guess)
  const lengths = [lengthOf(first.answer)]
  const read = (typed: string) => readWordIn(alphabetOf(language), typed, lengths)
  const [answer, guess] = [read(answerText), read(guessText)]
  const pair = answer.kind === 'word' && guess.kind === 'word' && { answer: answer.word, guess: guess.word }
  return (
    <div class="any-pair stack">
      <div class="any-pair-fields">
        <WordField
          language={language}
          lengths={lengths}
          label={anyPair.answer}
          text={answerText}
          onInput={setAnswerText}
        />
        <WordField
          language={language}
          lengths={lengths}
          label={anyPair.guess}
          text={guessText}
          onInput={setGuessText}
        />
      </div>
      <News class="quiet small">{!pair && anyPair.prompt}</News>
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
