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
    <div class="switch">
      <label for={id}>{label}</label>
      <p id={`${id}-detail`} class="quiet small">
        {detail}
      </p>
      <input
        id={id}
        type="checkbox"
        checked={isOn}
        aria-describedby={`${id}-detail`}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </div>
  )
}
