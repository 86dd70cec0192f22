import type { VNode } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import type { Word } from '../core/word.ts'
import type { Definition, WordPack } from '../core/word-pack.ts'
import { Dialog } from '../ui/Dialog.tsx'
import { ReportButton } from './Report.tsx'

type Definitions = readonly (Definition | undefined)[]

/** One for each answer that has one; undefined until they have come, or have failed to. */
export function useDefinitions(answers: readonly Word[], words: WordPack): Definitions | undefined {
  const [definitions, setDefinitions] = useState<Definitions>()
  useLayoutEffect(() => {
    Promise.all(answers.map((answer) => words.definitionOf(answer)))
      .catch(() => [])
      .then(setDefinitions)
  }, [])
  return definitions
}

/** The answer and its meaning. Several answers are listed, with their meanings a tap away. */
export function Meanings({
  answers,
  definitions = [],
}: {
  answers: readonly Word[]
  definitions: Definitions | undefined
}): VNode {
  const [isOpen, setOpen] = useState(false)
  const meanings = answers.map((word, index) => (
    <Meaning key={word} word={word} definition={definitions[index]} />
  ))
  if (answers.length === 1) return <>{meanings}</>
  return (
    <div class="meaning">
      <p>
        <b translate={false}>{answers.join(', ').toUpperCase()}</b>
      </p>
      <button type="button" class="button plain" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Meanings
      </button>
      {isOpen && (
        <Dialog title="Meanings" onClose={() => setOpen(false)}>
          {meanings}
        </Dialog>
      )}
    </div>
  )
}

function Meaning({ word, definition }: { word: Word; definition: Definition | undefined }): VNode {
  return (
    <div class="meaning">
      <p class="result-word">
        <b translate={false}>{word.toUpperCase()}</b>{' '}
        {definition && <i class="quiet">{definition.partOfSpeech}</i>} {definition?.meaning}
      </p>
      {definition && <ReportButton report={{ kind: 'wrong-meaning', word }} label="Report this meaning" />}
    </div>
  )
}
