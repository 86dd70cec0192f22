// The second tap of a double tap lands on whatever the first one put there. Dialogs keep what cannot be undone
// away from that spot, so that no tap has to be ignored. Only Hint goes by the time between taps.

const DOUBLE_TAP_MS = 500

/** How far a thumb strays between two taps that are meant for one spot. */
const STRAY_PX = 40

let latest: MouseEvent | undefined
let previous: MouseEvent | undefined

export function followTaps(): void {
  addEventListener(
    'click',
    (tap) => {
      previous = latest
      latest = tap
    },
    true,
  )
  // A held Enter would press a button, and then whichever takes the focus next.
  addEventListener('keydown', (event) => {
    if (event.repeat && event.key === 'Enter' && event.target instanceof HTMLButtonElement)
      event.preventDefault()
  })
}

/** A click that came from a key has no place on the screen. */
function isNear(tap: MouseEvent | undefined, { left, right, top, bottom }: DOMRect): boolean {
  if (!tap?.detail) return false
  const { clientX: x, clientY: y } = tap
  return Math.max(left - x, x - right, top - y, y - bottom) < STRAY_PX
}

/** Whether one more tap where the last one fell could hit `control`. */
export const isUnderFinger = (control: Element): boolean => isNear(latest, control.getBoundingClientRect())

/** For Hint, of which a double tap must spend one. */
export function isSecondTap(tap: MouseEvent): boolean {
  if (!previous || tap.timeStamp - previous.timeStamp > DOUBLE_TAP_MS) return false
  return previous.target === tap.target || isNear(previous, new DOMRect(tap.clientX, tap.clientY))
}
