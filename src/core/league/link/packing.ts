// Packs a series of choices into one number, by asymmetric numeral systems. Links depend on it, so it is frozen.

/** How often each value has come so far, in order of first appearance. A common one then takes little room. */
export type Tally = Map<number, number>

/** A choice takes `size` of `total` equal parts, from `start`. */
type Step = readonly [start: number, size: number, total: number]

const sumOf = (tally: Tally): number => [...tally.values()].reduce((sum, count) => sum + count, 0)

export class Packer {
  private readonly steps: Step[] = []

  /** A value from 0 up to, but not including, `limit`. */
  below(limit: number, value: number): void {
    this.steps.push([value, 1, limit])
  }

  /** Any whole number: four bits at a time, the lowest first, each with whether more follow. */
  count(value: number): void {
    this.below(32, (value % 16) + (value < 16 ? 0 : 16))
    if (value >= 16) this.count(Math.floor(value / 16))
  }

  text(text: string): void {
    const bytes = new TextEncoder().encode(text)
    this.count(bytes.length)
    for (const byte of bytes) this.below(256, byte)
  }

  /** A value takes as many parts as it has come before. The one part left announces a new value. */
  tallied(tally: Tally, value: number): void {
    let start = 0
    for (const [known, count] of tally) {
      if (known === value) break
      start += count
    }
    this.steps.push([start, tally.get(value) ?? 1, sumOf(tally) + 1])
    if (!tally.has(value)) this.count(value)
    tally.set(value, (tally.get(value) ?? 0) + 1)
  }

  /** The last choice goes in first, so that the first comes out first. */
  packed(): bigint {
    return this.steps.reduceRight(
      (number, [start, size, total]) =>
        (number / BigInt(size)) * BigInt(total) + BigInt(start) + (number % BigInt(size)),
      1n,
    )
  }
}

/** Takes out what a `Packer` put in, by the same calls in the same order. It throws if the number runs out. */
export class Unpacker {
  private number: bigint

  constructor(number: bigint) {
    this.number = number
  }

  get isAtEnd(): boolean {
    return this.number === 1n
  }

  below(limit: number): number {
    const value = Number(this.number % BigInt(limit))
    this.take([value, 1, limit])
    return value
  }

  count(): number {
    const digit = this.below(32)
    return digit < 16 ? digit : digit - 16 + 16 * this.count()
  }

  list<Item>(item: () => Item): Item[] {
    const items: Item[] = []
    for (let left = this.count(); left > 0; left--) items.push(item())
    return items
  }

  text(): string {
    return new TextDecoder('utf-8', { ignoreBOM: true }).decode(
      Uint8Array.from(this.list(() => this.below(256))),
    )
  }

  tallied(tally: Tally): number {
    const total = sumOf(tally) + 1
    const part = Number(this.number % BigInt(total))
    let start = 0
    for (const [value, count] of tally) {
      if (part < start + count) {
        this.take([start, count, total])
        tally.set(value, count + 1)
        return value
      }
      start += count
    }
    this.take([start, 1, total])
    const value = this.count()
    tally.set(value, 1)
    return value
  }

  private take([start, size, total]: Step): void {
    const whole = BigInt(total)
    this.number = (this.number / whole) * BigInt(size) + (this.number % whole) - BigInt(start)
    if (this.number === 0n) throw new RangeError('The number holds no more.')
  }
}
