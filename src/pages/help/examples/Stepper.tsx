import type { VNode } from 'preact'
import './Example.css'

interface Props {
  readonly step: number
  readonly last: number
  readonly onStep: (step: number) => void
}

/** Back and Next. Neither is ever `disabled`, which would drop a keyboard player's focus. */
export function Stepper({ step, last, onStep }: Props): VNode {
  return (
    <div class="stepper actions">
      <button
        type="button"
        class="button"
        aria-disabled={step === 0}
        onClick={() => onStep(Math.max(0, step - 1))}
      >
        Back
      </button>
      <button type="button" class="button primary" onClick={() => onStep(step === last ? 0 : step + 1)}>
        {step === last ? 'Again' : 'Next'}
      </button>
    </div>
  )
}
