/** Two taps this close in time and place are one double tap. */
const DOUBLE_TAP_MS = 500
const DOUBLE_TAP_PX = 32

/**
 * Keeps the second tap of a double tap from doing what cannot be undone. It is swallowed wherever a dialog opens,
 * closes or changes under the finger, and on any control marked `data-once`.
 */
export function guardSecondTaps(): void {
  let first: { tap: MouseEvent; hadDialog: boolean } | undefined
  const guard = (event: MouseEvent): void => {
    const once = (event.target as Element).closest?.('[data-once]')
    const hasDialog = document.querySelector('dialog[open]') !== null
    const isPointer = event.type === 'pointerdown' || event.detail > 0
    const isSecond =
      isPointer &&
      first !== undefined &&
      event.timeStamp - first.tap.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.clientX - first.tap.clientX, event.clientY - first.tap.clientY) < DOUBLE_TAP_PX
    if (once?.hasAttribute('aria-disabled') || (isSecond && (once || hasDialog || first?.hadDialog))) {
      event.preventDefault()
      event.stopImmediatePropagation()
    } else if (event.type === 'click') {
      first = isPointer ? { tap: event, hadDialog: hasDialog } : undefined
      // This also stops a screen reader's second tap, which has no place.
      once?.setAttribute('aria-disabled', 'true')
      if (once) setTimeout(() => once.removeAttribute('aria-disabled'), DOUBLE_TAP_MS)
    }
  }
  for (const type of ['pointerdown', 'click'] as const) addEventListener(type, guard, true)
  // Two taps with typing or a picked file between them are no double tap, however quick.
  addEventListener('input', ({ target }) => {
    if (!(target as Element).matches('[type=radio], [type=checkbox]')) first = undefined
  })
  // A held Enter would press a button, and then whichever takes the focus next.
  addEventListener('keydown', (event) => {
    if (event.repeat && event.key === 'Enter' && event.target instanceof HTMLButtonElement)
      event.preventDefault()
  })
}
