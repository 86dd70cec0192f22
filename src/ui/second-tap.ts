// The second tap of a double tap lands on whatever the first one put there. Dialogs keep what cannot be undone
// away from that spot. Hint, and the few final acts that a closing dialog can uncover, go by the time between taps.
// Paste, and some buttons in Friends and Coach, go by the browser's own count of them, `detail`.

const DOUBLE_TAP_MS = 500

/** How far a thumb strays between two taps that are meant for one spot. */
const STRAY_PX = 40

let latest: MouseEvent | undefined
let previous: MouseEvent | undefined

/** The last two presses, newest first, each only if it fell on a dialog. Drawn keys make no click to go by. */
let dialogPresses: (PointerEvent | undefined)[] = []

export function followTaps(): void {
  addEventListener(
    'pointerdown',
    (press) => {
      dialogPresses = [(press.target as Element).closest?.('dialog') ? press : undefined, dialogPresses[0]]
    },
    true,
  )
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
    dialogPresses = []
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

/** Whether `tap` is the rest of a double tap that closed a dialog. It must not spend a guess, a hint or results. */
export function fellThroughDialog(tap: MouseEvent): boolean {
  const [, first] = dialogPresses
  if (!first || tap.timeStamp - first.timeStamp > DOUBLE_TAP_MS) return false
  return Math.hypot(tap.clientX - first.clientX, tap.clientY - first.clientY) < STRAY_PX
}
