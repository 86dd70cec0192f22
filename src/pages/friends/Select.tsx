import type { VNode } from 'preact'
import { useId } from 'preact/hooks'

interface Props<Value extends string> {
  readonly label: string
  readonly isLabelUnseen?: boolean
  readonly options: readonly (readonly [value: Value, name: string])[]
  readonly value: Value
  readonly onChange: (value: Value) => void
}

/** For lists as long as a group's players, with the phone's own picker. */
export function Select<Value extends string>({
  label,
  isLabelUnseen,
  options,
  value,
  onChange,
}: Props<Value>): VNode {
  const id = useId()
  return (
    <div class="field">
      <label for={id} class={isLabelUnseen ? 'unseen' : undefined}>
        {label}
      </label>
      <select
        id={id}
        class="input"
        value={value}
        onChange={(event) => onChange(event.currentTarget.value as Value)}
      >
        {options.map(([option, name]) => (
          <option key={option} value={option}>
            {name}
          </option>
        ))}
      </select>
    </div>
  )
}
