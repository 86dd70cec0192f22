import type { VNode } from 'preact'
import { useId, useState } from 'preact/hooks'
import type { PastedGrid } from '../../../core/pasted-grids.ts'
import { text } from '../../../text/text.ts'
import { ClueStrip } from '../../../ui/ClueText.tsx'

const GRIDS_PER_PAGE = 6

interface Props {
  readonly grids: readonly PastedGrid[]
  readonly picked: number | undefined
  readonly onPick: (index: number) => void
}

/** A chat can hold thousands of grids, so they come a page at a time, the latest page first. */
export function GridPicker({ grids, picked, onPick }: Props): VNode {
  const words = text.reverseEditor
  const group = useId()
  const [pagesBack, setPagesBack] = useState(() =>
    Math.floor((grids.length - 1 - (picked ?? grids.length - 1)) / GRIDS_PER_PAGE),
  )
  const end = grids.length - pagesBack * GRIDS_PER_PAGE
  const start = Math.max(0, end - GRIDS_PER_PAGE)
  const pageButton = (name: string, step: number, isAtEnd: boolean): VNode => (
    <button type="button" class="button" disabled={isAtEnd} onClick={() => setPagesBack(pagesBack + step)}>
      {name}
    </button>
  )
  return (
    <fieldset class="grid-picker">
      <legend>{words.pickOne(grids.length)}</legend>
      {grids.slice(start, end).map(({ heading, rows }, offset) => (
        <label key={start + offset}>
          <input
            type="radio"
            name={group}
            checked={start + offset === picked}
            onChange={() => onPick(start + offset)}
          />
          <span class="small" dir="auto">
            {heading || words.unnamedResult(start + offset)}
          </span>
          {rows.map((clues, row) => (
            <ClueStrip key={row} clues={clues} />
          ))}
        </label>
      ))}
      {grids.length > GRIDS_PER_PAGE && (
        <div class="actions">
          {pageButton(words.earlier, 1, start === 0)}
          {pageButton(words.later, -1, pagesBack === 0)}
        </div>
      )}
    </fieldset>
  )
}
