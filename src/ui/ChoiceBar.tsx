import type { VNode } from 'preact'
import { useId } from 'preact/hooks'
import './controls.css'
import './ChoiceBar.css'

interface Props<Value extends string> {
  readonly legend: string
  readonly isLegendUnseen?: boolean
  /** Each value's name, in the order shown. */
  readonly options: Readonly<Record<Value, string>>
  readonly value: Value
  readonly onChange: (value: Value) => void
}

/** Radio buttons, drawn as one segmented bar. */
export function ChoiceBar<Value extends string>({
  legend,
  isLegendUnseen,
  options,
  value,
  onChange,
}: Props<Value>): VNode {
  const group = useId()
  return (
    <fieldset class="choice">
      <legend class={isLegendUnseen ? 'unseen' : undefined}>{legend}</legend>
      <div>
        {(Object.keys(options) as Value[]).map((option) => (
          <label key={option}>
            <input type="radio" name={group} checked={option === value} onChange={() => onChange(option)} />
            <span>{options[option]}</span>
          </label>
        ))}
      </div>
    </fieldset>
  )
}
