import type { VNode } from 'preact'
import { useId, useState } from 'preact/hooks'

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

interface PickThenProps<Item> {
  readonly label: string
  /** Shown until an item is picked. */
  readonly prompt: string
  /** The name of the button. */
  readonly action: string
  readonly items: readonly Item[]
  readonly nameOf: (item: Item) => string
  readonly onAct: (item: Item) => void
}

/** A list, and a button that acts on the item picked from it. */
export function PickThen<Item extends { id: string }>(props: PickThenProps<Item>): VNode | null {
  const { label, prompt, action, items, nameOf, onAct } = props
  const [pickedId, pick] = useState('')
  const picked = items.find(({ id }) => id === pickedId)
  if (items.length === 0) return null
  return (
    <div class="friends-merge">
      <Select
        label={label}
        options={[['', prompt], ...items.map((item) => [item.id, nameOf(item)] as const)]}
        value={picked?.id ?? ''}
        onChange={pick}
      />
      <button type="button" class="button" disabled={!picked} onClick={() => picked && onAct(picked)}>
        {action}
      </button>
    </div>
  )
}
