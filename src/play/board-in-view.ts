const MARGIN = 8

/**
 * The result is taller than the keyboard that it replaces. This scales the played rows into the room above
 * it, by a transform, so that the board glides there instead of jumping. Returns the way to stop.
 */
export function keepBoardInView(panel: HTMLElement): () => void {
  const area = panel.parentElement?.querySelector<HTMLElement>('.play-board')
  if (!area) return () => undefined

  const fit = (): void => {
    const isBeside = panel.offsetLeft > area.offsetWidth / 2
    // Several boards scroll, so they only need to know how much of their area is covered.
    if (area.querySelector('[data-scrolls]')) {
      area.style.setProperty(
        '--covered',
        `${isBeside ? 0 : area.offsetHeight - panel.offsetTop + MARGIN / 2}px`,
      )
      return
    }
    const rows = [...area.querySelectorAll<HTMLElement>('.row:not(.spare)')]
    const [first] = rows
    const last = rows.at(-1)
    if (!first || !last) return
    const height = last.offsetTop + last.offsetHeight - first.offsetTop
    const room = isBeside ? area.offsetHeight : panel.offsetTop
    const scale = Math.min(1, (room - 2 * MARGIN) / height)
    const top = (room - height * scale) / 2
    area.style.transform = `translateY(${top - first.offsetTop * scale}px) scale(${scale})`
  }

  const resizes = new ResizeObserver(fit)
  resizes.observe(area)
  resizes.observe(panel)
  return () => {
    resizes.disconnect()
    area.style.transform = ''
  }
}
