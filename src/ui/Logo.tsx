import type { VNode } from 'preact'

/** On a 64 by 64 grid. */
export const LOGO_SHAPES = [
  { path: 'M14 0h36q14 0 14 14v32L46 64H14Q0 64 0 50V14Q0 0 14 0', fill: '#1d6b55' },
  { path: 'M64 46 46 64V52q0-6 6-6', fill: '#f2b632' },
  {
    path: 'M22 11h22l-2 8H25l-1 7c25-6 26 27 5 27-7 0-11-3-11-7a4 4 0 0 1 8-1q0 5 3 5c8 0 10-24-9-18',
    fill: '#fffdf8',
  },
]

/** The 5 with its folded corner, as on the app's icon. It keeps its colours in every theme. */
export function Logo(): VNode {
  return (
    <svg class="logo" viewBox="0 0 64 64" aria-hidden="true">
      {LOGO_SHAPES.map(({ path, fill }) => (
        <path key={fill} d={path} fill={fill} />
      ))}
    </svg>
  )
}
