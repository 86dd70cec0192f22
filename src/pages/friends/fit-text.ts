type Measure = (line: string) => number

/** `line`, or as much of it as fits with an ellipsis. An emoji is never cut in two. */
export function fitted(line: string, width: number, measure: Measure): string {
  if (measure(line) <= width) return line
  let start = ''
  for (const { segment } of new Intl.Segmenter().segment(line)) {
    if (measure(`${start}${segment}…`) > width) break
    start += segment
  }
  return `${start.trimEnd()}…`
}

/** Lines that break at spaces. A word that is longer than a line is cut. */
export function wrapped(sentences: string, width: number, measure: Measure): string[] {
  const lines: string[] = []
  for (const word of sentences.split(' ').filter(Boolean)) {
    const longer = `${lines.at(-1)} ${word}`
    if (lines.length > 0 && measure(longer) <= width) lines[lines.length - 1] = longer
    else lines.push(fitted(word, width, measure))
  }
  return lines
}
