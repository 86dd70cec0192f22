/**
 * Every pair of texts, tiles and controls that are drawn over each other, and text that leaves its own control.
 * What is fixed or sticky may pass over a page that scrolls, so it is compared with the page only where the page
 * ends. Under an open dialog, only the dialog counts.
 */
export function overlaps(page) {
  return page.evaluate(() => {
    const SLACK = 1.5
    const CONTROL = 'a, button, input, select, textarea, summary, [data-tile], .dial-ring'
    const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body
    const meet = (a, b) => ({
      left: Math.max(a.left, b.left),
      right: Math.min(a.right, b.right),
      top: Math.max(a.top, b.top),
      bottom: Math.min(a.bottom, b.bottom),
    })
    const isEmpty = (box) => box.right - box.left <= SLACK || box.bottom - box.top <= SLACK
    const EVERYWHERE = { left: -1e6, right: 1e6, top: -1e6, bottom: 1e6 }

    const items = []
    const faults = []
    const range = document.createRange()
    const visit = (element, clip, layer, control) => {
      const style = getComputedStyle(element)
      if (style.display === 'none' || style.opacity === '0' || style.clipPath === 'inset(50%)') return
      // These tiles are the face of the field that lies under them.
      if (element.matches('.field-tiles')) return
      const isShown = style.visibility === 'visible'
      const isFloating = ['fixed', 'sticky'].includes(style.position) && element !== root
      if (isFloating) layer = element
      if (style.position === 'fixed') clip = EVERYWHERE
      const add = (box, name) =>
        isEmpty(meet(box, clip)) || items.push({ ...meet(box, clip), element, layer, name })
      const label = (element.textContent || element.ariaLabel || element.tagName).trim().slice(0, 30)
      if (isShown && element.matches(CONTROL) && style.display !== 'inline') {
        control = element
        add(element.getBoundingClientRect(), `[${label}]`)
      }
      if (element.matches('select, textarea, svg')) return
      if (style.overflowY !== 'visible' && element !== document.body)
        clip = meet(clip, element.getBoundingClientRect())
      const isFolded = element.matches('details:not([open])')
      for (const node of element.childNodes) {
        if (node instanceof Element && (!isFolded || node.matches('summary')))
          visit(node, clip, layer, control)
        if (!(node instanceof Text) || !isShown || !node.data.trim()) continue
        range.selectNode(node)
        for (const line of range.getClientRects()) {
          // A line's box is taller than its ink.
          const air = line.height * 0.22
          const ink = { left: line.left, right: line.right, top: line.top + air, bottom: line.bottom - air }
          const name = `"${node.data.trim().slice(0, 30)}"`
          add(ink, name)
          const [drawn, box] = [meet(ink, clip), control?.getBoundingClientRect()]
          const spill =
            box &&
            Math.max(
              box.left - drawn.left,
              drawn.right - box.right,
              box.top - drawn.top,
              drawn.bottom - box.bottom,
            )
          if (!isEmpty(drawn) && spill > SLACK) faults.push(`${name} spills out of its control`)
        }
      }
    }
    const left = scrollY
    scrollTo(0, document.documentElement.scrollHeight)
    visit(root, EVERYWHERE)
    scrollTo(0, left)

    const staysPut = ({ layer }) => !layer || getComputedStyle(layer).position === 'fixed'
    items.sort((a, b) => a.top - b.top)
    for (const [index, a] of items.entries()) {
      for (let next = index + 1; items[next]?.top < a.bottom; next++) {
        const b = items[next]
        const isOwn = (outer, inner) => outer.name.startsWith('[') && outer.element.contains(inner.element)
        // A text that ends in an ellipsis has a box for the whole of it and one for what is shown.
        const isOneText = a.element === b.element && a.name === b.name
        if (isOneText || isEmpty(meet(a, b)) || isOwn(a, b) || isOwn(b, a)) continue
        if (a.layer === b.layer || (staysPut(a) && staysPut(b))) faults.push(`${a.name} overlaps ${b.name}`)
      }
    }
    return [...new Set(faults)]
  })
}

/** The text of each chip that is too narrow for it. */
export function spilling(page, chips) {
  return page
    .locator(chips)
    .evaluateAll((all) =>
      all.filter((chip) => chip.scrollWidth > chip.clientWidth).map((chip) => chip.textContent),
    )
}
