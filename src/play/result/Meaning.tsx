import type { VNode } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import type { Word } from '../../core/word.ts'
import { type Definition, inCapitals, type WordPack } from '../../core/word-pack.ts'
import { text } from '../../text/text.ts'
import { ReportButton } from '../Report.tsx'

/** `none` when there is no word, the word has no meaning, or the meanings could not be downloaded. */
type Lookup = Definition | 'none' | 'coming'

export function useDefinition(word: Word | undefined, words: WordPack): Lookup {
  const [found, setFound] = useState<Lookup>(word ? 'coming' : 'none')
  useLayoutEffect(() => {
    if (!word) return
    words.definitionOf(word).then(
      (definition) => setFound(definition ?? 'none'),
      () => setFound('none'),
    )
  }, [word])
  return found
}

export function Meaning({
  word,
  words,
  definition,
}: {
  word: Word
  words: WordPack
  definition: Lookup
}): VNode {
  const isKnown = typeof definition === 'object'
  return (
    <div class="meaning">
      <p class="result-word">
        <b translate={false}>{inCapitals(word, words)}</b>
        {isKnown && (
          <span lang={words.language}>
            {' '}
            <i class="quiet">{definition.partOfSpeech}</i> {definition.meaning}
          </span>
        )}
      </p>
      {isKnown && <ReportButton report={{ kind: 'wrong-meaning', word }} label={text.result.reportMeaning} />}
    </div>
  )
}
