// The second tap of a double tap lands on whatever the first one put there, so dialogs and lines with an Undo keep
// their buttons away from that spot. Enter and the hints cannot move, and spend something for good. They alone go
// by the time between taps.

const DOUBLE_TAP_MS = 500

/** How far a thumb strays between two taps that are meant for one spot. */
const STRAY_PX = 40

let latest: MouseEvent | undefined
let previous: MouseEvent | undefined

/** Where the finger last left the screen. A button that acts on the release may cancel its click. */
let lifted: MouseEvent | undefined

/** The last two presses, newest first, each only if it fell on a dialog. Drawn keys make no click to go by. */
let dialogPresses: (PointerEvent | undefined)[] = []

const isInDialog = ({ target }: Event): boolean => Boolean((target as Element).closest?.('dialog'))

export function followTaps(): void {
  addEventListener(
    'pointerdown',
    (press) => {
      dialogPresses = [isInDialog(press) ? press : undefined, dialogPresses[0]]
    },
    true,
  )
  addEventListener(
    'pointerup',
    (release) => {
      lifted = release
    },
    true,
  )
  addEventListener(
    'click',
    (tap) => {
      previous = latest
      latest = tap
      lifted = byFinger(tap)
      // This tap may close the dialog, and uncover them.
      if (isInDialog(tap)) document.querySelectorAll('.undo-line').forEach(turnFromFinger)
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
const byFinger = (click: MouseEvent): MouseEvent | undefined => (click.detail ? click : undefined)

function isNear(tap: MouseEvent | undefined, { left, right, top, bottom }: DOMRect): boolean {
  if (!tap) return false
  const { clientX: x, clientY: y } = tap
  return Math.max(left - x, x - right, top - y, y - bottom) < STRAY_PX
}

/** Whether one more tap where the last one fell could hit `control`. */
export const isUnderFinger = (control: Element): boolean => isNear(lifted, control.getBoundingClientRect())

/** Moves the button of an `UndoLine` to the line's other end, if one more tap could hit it. */
export function turnFromFinger(line: Element): void {
  const button = line.querySelector('button')
  if (button && isUnderFinger(button)) line.toggleAttribute('data-turned')
}

/** For Reverse's Hint: whether the tap just before was on Hint too, or on something that has gone and uncovered it. */
export function isSecondTap(tap: MouseEvent): boolean {
  if (!previous || tap.timeStamp - previous.timeStamp > DOUBLE_TAP_MS) return false
  const isGone = (previous.target as Element).getClientRects().length === 0
  return (
    previous.target === tap.target ||
    (isGone && isNear(byFinger(previous), new DOMRect(tap.clientX, tap.clientY)))
  )
}

/** Whether `tap` is the rest of a double tap that closed a dialog. It must not spend a guess or a hint. */
export function fellThroughDialog(tap: MouseEvent): boolean {
  const [, first] = dialogPresses
  if (!first || tap.timeStamp - first.timeStamp > DOUBLE_TAP_MS) return false
  return Math.hypot(tap.clientX - first.clientX, tap.clientY - first.clientY) < STRAY_PX
}
