import axe from 'axe-core'

/** What axe finds on the page as it stands, one line for each element. */
export async function axeFindings(page, onlyRules) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source)
  const violations = await page.evaluate(async (runOnly) => {
    const ending = document
      .getAnimations()
      .filter((animation) => animation.effect.getComputedTiming().endTime < 5000)
    await Promise.allSettled(ending.map((animation) => animation.finished))
    return (
      await globalThis.axe.run({ preload: false, resultTypes: ['violations'], ...(runOnly && { runOnly }) })
    ).violations
  }, onlyRules)
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  )
}

/** Alerts that Firefox would not speak, and clue symbols that would be read as "times" or the like. */
export function hearingFaults(page) {
  return page.evaluate(() => {
    const faults = [...document.querySelectorAll('[role=alert]:not([aria-live])')].map(
      (alert) => `bare alert: ${alert.outerHTML.slice(0, 120)}`,
    )
    for (const element of document.querySelectorAll(
      'body *:not([aria-hidden=true], [aria-hidden=true] *, textarea)',
    )) {
      const own = [...element.childNodes].flatMap((node) => (node instanceof Text ? node.data : []))
      const read = own.join('') + (element.ariaLabel ?? '')
      if (/[×✓↔]/.test(read)) faults.push(`unnamed symbol: ${read.slice(0, 120)}`)
    }
    return faults
  })
}

/** Whatever sticks out sideways and, for a game, whatever scrolls or is cut off at all. */
export function layoutFaults(page, { mayResultScroll = false } = {}) {
  return page.evaluate(async (mayResultScroll) => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))
    const faults = []
    const root = document.documentElement
    const isGame = document.querySelector('.play') !== null
    if (root.scrollWidth > root.clientWidth) faults.push('the page scrolls sideways')
    if (isGame && root.scrollHeight > root.clientHeight) faults.push('the game scrolls')
    const result = document.querySelector('.result')
    if (result && !mayResultScroll && result.scrollHeight > result.clientHeight + 1)
      faults.push('the result scrolls')
    for (const element of document.querySelectorAll('[data-tile], button, a, input, h1, h2, p')) {
      if (!element.checkVisibility({ visibilityProperty: true }) || element.closest('.unseen')) continue
      const box = element.getBoundingClientRect()
      const isBelow =
        isGame && !element.closest('dialog, .ending, [data-scrolls]') && box.bottom > innerHeight + 0.5
      if (box.left < -0.5 || box.right > innerWidth + 0.5 || isBelow)
        faults.push(`off screen: ${element.outerHTML.slice(0, 120)}`)
    }
    const note = document.querySelector('.note')
    if (note && !result && note.scrollHeight > note.clientHeight + 1)
      faults.push(`the note overflows: ${note.textContent}`)
    return faults
  }, mayResultScroll)
}
