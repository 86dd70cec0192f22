import type { VNode } from 'preact'
import { text } from '../../../text/text.ts'
import './Example.css'

interface Props {
  readonly step: number
  readonly last: number
  readonly onStep: (step: number) => void
}

/** Back and Next. Neither is ever `disabled`, which would drop a keyboard player's focus. */
export function Stepper({ step, last, onStep }: Props): VNode {
  const { stepper } = text.help.examples
  return (
    <div class="stepper actions">
      <button
        type="button"
        class="button"
        aria-disabled={step === 0}
        onClick={() => onStep(Math.max(0, step - 1))}
      >
        {stepper.back}
      </button>
      <button type="button" class="button primary" onClick={() => onStep(step === last ? 0 : step + 1)}>
        {step === last ? stepper.again : stepper.next}
      </button>
    </div>
  )
}
