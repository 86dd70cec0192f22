import type { ComponentChildren, VNode } from 'preact'
import { useId } from 'preact/hooks'

interface Props<Value> {
  readonly question: string
  readonly options: readonly (readonly [value: Value, name: string])[]
  readonly value: Value | undefined
  readonly onChange: (value: Value) => void
  /** Shown between the question and its answers. */
  readonly detail?: ComponentChildren
  /** Another way to answer. */
  readonly children?: ComponentChildren
}

/** A question whose answers are one tap each. None is chosen for the player. */
export function Chips<Value extends string | number>(props: Props<Value>): VNode {
  const { question, options, value, onChange, detail, children } = props
  const radios = useId()
  return (
    <fieldset class="friends-question">
      <legend>{question}</legend>
      <div class="stack">
        {detail}
        {options.length > 0 && (
          <div class="friends-names">
            {options.map(([option, name]) => (
              <label key={option}>
                <input
                  type="radio"
                  name={radios}
                  checked={option === value}
                  onChange={() => onChange(option)}
                />
                <bdi>{name}</bdi>
              </label>
            ))}
          </div>
        )}
        {children}
      </div>
    </fieldset>
  )
}
