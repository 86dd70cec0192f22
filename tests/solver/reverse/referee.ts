// The rules stated again, naively and without the core, to check the solver and the generator against.

const SYMBOLS = { correct: '✓', present: '↔', absent: '×' }

export const symbolsOf = (clues) => clues.map((clue) => SYMBOLS[clue]).join('')

export const cluesOf = (symbols) =>
  [...symbols].map((symbol) => Object.keys(SYMBOLS).find((clue) => SYMBOLS[clue] === symbol))

/** A misplaced letter earns ↔ if the answer has more misplaced copies than came before it in the guess. */
export function earns(guess, answer) {
  let symbols = ''
  for (let at = 0; at < 5; at++) {
    let spare = 0
    for (let other = 0; other < 5; other++) {
      if (guess[other] === answer[other]) continue
      if (answer[other] === guess[at]) spare++
      if (other < at && guess[other] === guess[at]) spare--
    }
    symbols += guess[at] === answer[at] ? '✓' : spare > 0 ? '↔' : '×'
  }
  return symbols
}

export function mayComeAfter(rule, answer, earlier, later) {
  const shown = earns(earlier, answer)
  if (earlier === later) return false
  if (rule === 'free') return true
  if (rule === 'strict') return earns(earlier, later) === shown
  const spare = [...later]
  return [...earlier].every((letter, at) => {
    if (shown[at] === '×') return true
    if (shown[at] === '✓' && later[at] !== letter) return false
    return spare.includes(letter) && spare.splice(spare.indexOf(letter), 1)
  })
}

export function solves(words, { answer, rows }, rule) {
  return (
    words.length === rows.length &&
    words.every(
      (word, row) =>
        earns(word, answer) === symbolsOf(rows[row]) &&
        words.slice(0, row).every((earlier) => mayComeAfter(rule, answer, earlier, word)),
    )
  )
}

/** Gives the `words` that earn each row of a puzzle. Thousands of puzzles share their answers' work. */
export function cachedEarners(words) {
  const byAnswer = new Map()
  return ({ answer, rows }) => {
    if (!byAnswer.has(answer)) {
      const groups = {}
      for (const word of words) {
        const earned = earns(word, answer)
        groups[earned] ??= []
        groups[earned].push(word)
      }
      byAnswer.set(answer, groups)
    }
    return rows.map((clues) => byAnswer.get(answer)[symbolsOf(clues)] ?? [])
  }
}

/** Plain backtracking, from the bottom row up, through `words` or through the `options` of each row. */
export function backtrack(words, { answer, rows }, rule, options = cachedEarners(words)({ answer, rows })) {
  const fill = (below) => {
    if (below.length === rows.length) return below
    for (const word of options[rows.length - 1 - below.length]) {
      const solution =
        below.every((later) => mayComeAfter(rule, answer, word, later)) && fill([word, ...below])
      if (solution) return solution
    }
    return undefined
  }
  return fill([])
}
