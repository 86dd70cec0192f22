/** A source of numbers from 0 up to, but not including, 1. */
export type Random = () => number

/** The same seed always gives the same numbers. Link codes depend on them, so the formula is frozen. */
export function seededRandom(seed: number): Random {
  let state = seed | 0
  return () => {
    // A Weyl sequence through the 32-bit MurmurHash3 finaliser.
    state = (state + 0x9e3779b9) | 0
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b)
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35)
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32
  }
}

export function pick<Item>(items: readonly Item[], random: Random): Item | undefined {
  return items[Math.floor(random() * items.length)]
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  return items
    .map((item) => ({ item, place: random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item)
}
