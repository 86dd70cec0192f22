import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { Language } from '../../../core/language/language.ts'
import type { Lexicon } from '../../../core/lexicon.ts'
import { type Clues, sameClues, score } from '../../../core/score.ts'
import type { Word } from '../../../core/word.ts'
import { packOf } from '../../../core/word-pack.ts'
import { text } from '../../../text/text.ts'
import { loadPack } from '../../../words/packs.ts'

const SHOWN = 5

interface Props {
  readonly language: Language
  readonly answer: Word
  readonly clues: Clues
}

/** The commonest words that earn some clues. If the words cannot be fetched, the page reads well without them. */
export function WordsBehind({ language, answer, clues }: Props): VNode | null {
  const [lexicon, setLexicon] = useState<Lexicon>()
  useEffect(() => {
    loadPack(packOf({ language, answer }))
      .then((pack) => pack.lexicon())
      .then(setLexicon, console.warn)
  }, [language, answer])
  if (!lexicon) return null
  const words = lexicon.accepted.filter((word) => sameClues(score(word, answer), clues))
  const shown = words.filter(lexicon.maySuggest).slice(0, SHOWN)
  return text.help.examples.wordsBehind(
    words.length,
    shown.map((word) => word.toUpperCase()),
  )
}
