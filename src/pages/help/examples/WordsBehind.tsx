import type { VNode } from 'preact'
import { type Clues, sameClues, score } from '../../../core/score.ts'
import type { Word } from '../../../core/word.ts'
import { counted } from '../../../ui/wording.ts'
import { lexicon } from '../../../words/lexicon.ts'

const SHOWN = 5

/** The commonest words that earn some clues. It brings the whole lexicon, so Help loads it only here. */
export function WordsBehind({ answer, clues }: { answer: Word; clues: Clues }): VNode {
  const words = lexicon.accepted.filter((word) => sameClues(score(word, answer), clues))
  const shown = words.filter(lexicon.maySuggest).slice(0, SHOWN)
  return (
    <>
      <b>{counted(words.length, 'word')}:</b> {shown.join(', ').toUpperCase()}
      {words.length > shown.length && ` and ${words.length - shown.length} more`}
    </>
  )
}
