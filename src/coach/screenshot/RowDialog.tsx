import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { alphabetOf, type Language } from '../../core/language/language.ts'
import type { Row } from '../../core/score.ts'
import { lengthOf, readWordIn } from '../../core/word.ts'
import { text } from '../../text/text.ts'
import { BoardRow, TileBoard } from '../../ui/Board.tsx'
import { Dialog } from '../../ui/Dialog.tsx'
import { nextClue } from '../../ui/painting.tsx'
import { scoredTiles } from '../../ui/Tile.tsx'
import { WordField } from '../../ui/WordField.tsx'

interface Props {
  readonly place: number
  readonly row: Row
  readonly language: Language
  readonly onChange: (row: Row) => void
  readonly onClose: () => void
}

/** Corrects one row's letters and clues. */
export function RowDialog({ place, row, language, onChange, onClose }: Props): VNode {
  const t = text.coach.screenshot.row
  const [typed, setTyped] = useState<string>(row.word)
  const [isSubmitted, setSubmitted] = useState(false)
  const lengths = [lengthOf(row.word)]
  const read = (letters: string) => readWordIn(alphabetOf(language), letters, lengths)
  const type = (letters: string): void => {
    const found = read(letters)
    setTyped(letters)
    if (found.kind === 'word') onChange({ ...row, word: found.word })
  }
  const turn = (position: number): void =>
    onChange({ ...row, clues: row.clues.map((clue, at) => (at === position ? nextClue(clue) : clue)) })
  const submit = (event: Event): void => {
    event.preventDefault()
    if (read(typed).kind === 'word') onClose()
    else setSubmitted(true)
  }
  return (
    <Dialog title={t.title(place + 1)} onClose={onClose}>
      <form class="stack check-row" style={`--columns:${row.word.length}`} onSubmit={submit}>
        <WordField
          label={t.word}
          text={typed}
          language={language}
          lengths={lengths}
          isSubmitted={isSubmitted}
          onInput={type}
        />
        <TileBoard label={t.clues}>
          <BoardRow
            label={text.coach.review.row.label(place + 1, row.word)}
            tiles={scoredTiles(row)}
            onTap={turn}
          />
        </TileBoard>
        <p class="quiet small">{t.tapForClue}</p>
        <button type="submit" class="button primary">
          {t.done}
        </button>
      </form>
    </Dialog>
  )
}
