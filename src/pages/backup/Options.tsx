import type { VNode } from 'preact'
import { useId } from 'preact/hooks'
import './backup.css'

interface Props {
  readonly legend: string
  readonly options: readonly { name: string; detail?: string }[]
  readonly chosen: number | undefined
  readonly onChoose: (index: number) => void
}

/** Radio buttons for answers that are too long for a segmented bar. */
export function Options({ legend, options, chosen, onChoose }: Props): VNode {
  const group = useId()
  return (
    <fieldset class="backup-options">
      <legend class="small">{legend}</legend>
      {options.map(({ name, detail }, index) => (
        <label key={name}>
          <input type="radio" name={group} checked={index === chosen} onChange={() => onChoose(index)} />
          <span>
            {name} <small class="quiet">{detail}</small>
          </span>
        </label>
      ))}
    </fieldset>
  )
}
