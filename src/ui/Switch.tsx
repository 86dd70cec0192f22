import type { VNode } from 'preact'
import { useId } from 'preact/hooks'
import './Switch.css'

interface Props {
  readonly label: string
  readonly detail: string
  readonly isOn: boolean
  readonly onChange: (isOn: boolean) => void
}

export function Switch({ label, detail, isOn, onChange }: Props): VNode {
  const id = useId()
  return (
    <label class="switch">
      <b id={id}>{label}</b>
      <span id={`${id}-detail`} class="quiet small">
        {detail}
      </span>
      <input
        type="checkbox"
        aria-labelledby={id}
        checked={isOn}
        aria-describedby={`${id}-detail`}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  )
}
