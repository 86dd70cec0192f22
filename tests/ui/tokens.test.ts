import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'

const css = readFileSync(new URL('../../src/ui/tokens.css', import.meta.url), 'utf8')
const [light, dark, high, darkHigh] = [...css.matchAll(/^:root.*?\{(.*?)\}/gms)].map(([, block]) =>
  Object.fromEntries([...block.matchAll(/--([\w-]+): (#\w{6});/g)].map(([, name, colour]) => [name, colour])),
)

function luminance(colour) {
  const [red, green, blue] = colour.match(/\w\w/g).map((hex) => {
    const part = Number.parseInt(hex, 16) / 255
    return part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4
  })
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue
}

describe.each([
  ['light', light],
  ['dark', { ...light, ...dark }],
  ['light, high contrast', { ...light, ...high }],
  ['dark, high contrast', { ...light, ...dark, ...high, ...darkHigh }],
])('%s', (_, tokens) => {
  const contrast = (pair) => {
    const [lighter, darker] = pair.map((name) => luminance(tokens[name]) + 0.05).sort((a, b) => b - a)
    return lighter / darker
  }

  test('text meets 4.5:1', () => {
    const pairs = [
      ...['ink', 'quiet-ink', 'accent', 'danger'].flatMap((ink) =>
        ['page', 'card', 'well'].map((ground) => [ink, ground]),
      ),
      ...['correct', 'present', 'absent'].map((clue) => [`${clue}-ink`, clue]),
      ['ink', 'key'],
    ]
    expect(pairs.filter((pair) => !(contrast(pair) >= 4.5))).toEqual([])
  })

  test('the three clues differ in greyscale', () => {
    const pairs = [
      ['correct', 'present'],
      ['present', 'absent'],
      ['absent', 'correct'],
    ]
    expect(pairs.filter((pair) => !(contrast(pair) >= 1.5))).toEqual([])
  })
})
