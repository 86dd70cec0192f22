import { useLayoutEffect } from 'preact/hooks'

// A screenshot's board and a pasted grid have no address of their own. Each is given an entry in the browser's
// history, so that Back closes it and stays in Coach.

const isCheckEntry = (): boolean => history.state?.isCheck === true

let wasCheckEntry = false

/** Call it as a board or a grid is shown. */
export function enterCheck(): void {
  if (!isCheckEntry()) history.pushState({ ...history.state, isCheck: true }, '')
  wasCheckEntry = true
}

/** `close` closes what is being checked, and is undefined if nothing is. */
export function useBackFromCheck(close: (() => void) | undefined): void {
  useLayoutEffect(() => {
    const { hash } = location
    wasCheckEntry = isCheckEntry()
    const onMove = (): void => {
      const isBack = wasCheckEntry && !isCheckEntry() && location.hash === hash
      wasCheckEntry = isCheckEntry()
      if (!isBack) return
      if (close) close()
      // The check was closed some other way, and its entry must not use up a press of Back.
      else history.back()
    }
    addEventListener('popstate', onMove)
    return () => removeEventListener('popstate', onMove)
  }, [close])
}
