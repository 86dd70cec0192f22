import type { Cost } from './cost.ts'

/** A guess and its cost; or, with `NO_GUESS`, only a floor under the cost of every guess. */
export interface KnownCost {
  readonly guess: number
  readonly cost: Cost
}

export const NO_GUESS = -1

/** A position's 64-bit hash. */
export interface Key {
  readonly low: number
  readonly high: number
}

export function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1)
  const folded = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b)
  return folded ^ (folded >>> 13)
}

const FIRST_SLOTS = 1 << 12
const MOST_SLOTS = 1 << 20

/** What the search has found out, in a hash table that grows to 20 MB and then starts afresh. */
export class SolvedSets {
  /** Three numbers a slot: the key's halves and the guess. */
  private entries = new Int32Array(3 * FIRST_SLOTS)
  /** No position costs nothing, so 0 marks a free slot. */
  private costs = new Float64Array(FIRST_SLOTS)
  private size = 0

  get(key: Key): KnownCost | undefined {
    const slot = this.slotOf(key)
    const cost = this.costs[slot]
    return cost ? { guess: this.entries[3 * slot + 2] ?? NO_GUESS, cost } : undefined
  }

  set(key: Key, { guess, cost }: KnownCost): void {
    if (this.size > 0.7 * this.costs.length) this.makeRoom()
    const slot = this.slotOf(key)
    if (!this.costs[slot]) this.size++
    this.entries[3 * slot] = key.low
    this.entries[3 * slot + 1] = key.high
    this.entries[3 * slot + 2] = guess
    this.costs[slot] = cost
  }

  private slotOf({ low, high }: Key): number {
    const { entries, costs } = this
    const last = costs.length - 1
    let slot = low & last
    while (costs[slot] && (entries[3 * slot] !== low || entries[3 * slot + 1] !== high)) {
      slot = (slot + 1) & last
    }
    return slot
  }

  private makeRoom(): void {
    const { entries, costs } = this
    this.size = 0
    if (costs.length >= MOST_SLOTS) {
      costs.fill(0)
      return
    }
    this.entries = new Int32Array(4 * entries.length)
    this.costs = new Float64Array(4 * costs.length)
    costs.forEach((cost, slot) => {
      const [low = 0, high = 0, guess = NO_GUESS] = cost ? entries.subarray(3 * slot, 3 * slot + 3) : []
      if (cost) this.set({ low, high }, { guess, cost })
    })
  }
}
