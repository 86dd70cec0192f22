import { dayOn, type PointsGame } from './game.ts'

/** A bulb in the theme, or before a remark, is no hint. */
const ROW = /(?<=^|[”"] ?)(?: ?(?:[🔵🟡]|💡(?! ?\p{L})))+/u

/** "Strands #424", the theme, then 🔵 for each word, 🟡 for the one that spans the board, and 💡 for each hint. */
export const strands: PointsGame = {
  name: 'Strands',
  dayZero: dayOn('2024-03-03'),
  heading: 'strands',
  counts: 'hints',
  range: [0, 30],
  score(lines) {
    const rows = lines.map((line) => ROW.exec(line)?.[0] ?? '')
    const first = rows.findIndex(Boolean)
    const end = rows.indexOf('', first)
    const marks = [...rows.slice(first, end < 0 ? undefined : end).join('')]
    if (!marks.includes('🔵')) return undefined
    return { points: marks.filter((mark) => mark === '💡').length, lost: false }
  },
}
