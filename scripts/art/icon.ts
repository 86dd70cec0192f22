// A scored tile with a 5 on it and one corner folded, drawn on a square of 64.

const GREEN = '#1d6b55'
const AMBER = '#f2b632'
const PAPER = '#fffdf8'

const FIVE = `<path d="M22 11h22l-2 8H25l-1 7c25-6 26 27 5 27-7 0-11-3-11-7a4 4 0 0 1 8-1q0 5 3 5c8 0 10-24-9-18" fill="${PAPER}"/>`

const shape = (path: string, fill: string): string => `<path d="${path}" fill="${fill}"/>`

function svg(margin: number, ...shapes: string[]): string {
  const side = 64 + 2 * margin
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${-margin} ${-margin} ${side} ${side}">${shapes.join('')}</svg>`
}

/** The tile alone. As the favicon it is in the first load, so every byte counts. */
export const TILE_ICON = svg(
  0,
  shape('M14 0h36q14 0 14 14v32L46 64H14Q0 64 0 50V14Q0 0 14 0', GREEN),
  shape('M64 46 46 64V52q0-6 6-6', AMBER),
  FIVE,
)

/** Filled to the edges, for systems that cut their own outline. `margin` is added on every side. */
export function filledIcon(margin: number): string {
  const edge = 64 + margin
  return svg(
    margin,
    shape(`M${-margin} ${-margin}H${edge}V${edge}H${-margin}`, GREEN),
    shape(`M${edge} 46V${edge}H46`, PAPER),
    shape(`M${edge} 46 46 ${edge}V52q0-6 6-6`, AMBER),
    FIVE,
  )
}
