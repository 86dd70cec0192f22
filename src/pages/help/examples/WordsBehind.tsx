import type { VNode } from 'preact'
import { type Clues, sameClues, score } from '../../../core/score.ts'
import type { Word } from '../../../core/word.ts'
import { text } from '../../../text/text.ts'
import { lexicon } from '../../../words/lexicon.ts'

const SHOWN = 5

/** The commonest words that earn some clues. It brings the whole lexicon, so Help loads it only here. */
export function WordsBehind({ answer, clues }: { answer: Word; clues: Clues }): VNode {
  const words = lexicon.accepted.filter((word) => sameClues(score(word, answer), clues))
  const shown = words.filter(lexicon.maySuggest).slice(0, SHOWN)
  return text.help.examples.wordsBehind(
    words.length,
    shown.map((word) => word.toUpperCase()),
  )
}
