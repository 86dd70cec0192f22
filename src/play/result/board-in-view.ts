const MARGIN = 8

/**
 * The result needs more room than the keyboard that it replaces. This fits the played rows above it or beside it,
 * by a transform, so that the board glides there instead of jumping. Boards that scroll, which say so with
 * `data-scrolls`, are only told how much is covered. Returns the way to stop.
 */
export function keepBoardInView(ending: HTMLElement): () => void {
  const screen = ending.parentElement
  const area = screen?.querySelector<HTMLElement>('.play-board')
  if (!screen || !area) return () => undefined

  const fit = (): void => {
    const isBeside = ending.offsetLeft > screen.offsetWidth / 3
    const width = isBeside ? ending.offsetLeft : screen.offsetWidth
    const height = isBeside ? screen.offsetHeight : ending.offsetTop
    if (area.querySelector('[data-scrolls]')) {
      const side = Math.max(0, area.offsetLeft + area.offsetWidth - width)
      area.style.cssText = `--covered:${Math.max(0, area.offsetHeight - height + MARGIN / 2)}px;--covered-side:${side}px`
      return
    }
    const rows = [...area.querySelectorAll<HTMLElement>('.row:not(.spare)')]
    const [first] = rows
    const last = rows.at(-1)
    if (!first || !last) return
    const played = last.offsetTop + last.offsetHeight - first.offsetTop
    const scale = Math.min(
      1,
      (height - 2 * MARGIN) / played,
      (width - (isBeside ? 6 : 2) * MARGIN) / first.offsetWidth,
    )
    const top = Math.min((height - played * scale) / 2, isBeside ? first.offsetTop : height)
    const left = width / 2 - area.offsetLeft - area.offsetWidth / 2
    area.style.transform = `translate(${left}px, ${top - first.offsetTop * scale}px) scale(${scale})`
  }

  const resizes = new ResizeObserver(fit)
  resizes.observe(screen)
  resizes.observe(ending)
  return () => {
    resizes.disconnect()
    area.style.cssText = ''
  }
}
