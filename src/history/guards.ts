// Checks for stored data. They ride in the first load, where a schema library would cost over a kilobyte.

export type Guard<Value> = (value: unknown) => value is Value

/**
 * Compiles only if the guard accepts every `Value` and nothing else. A plain annotation checks just the
 * second, and a guard that forgot a kind of move would make a player's round unreadable.
 */
export const guardFor =
  <Value>() =>
  <Accepted extends Value>(
    guard: Guard<Accepted> & ([Value] extends [Accepted] ? unknown : never),
  ): Guard<Value> =>
    guard

export const oneOf =
  <const Value>(...allowed: readonly Value[]): Guard<Value> =>
  (value): value is Value =>
    allowed.includes(value as Value)

export const listOf =
  <Item>(isItem: Guard<Item>): Guard<readonly Item[]> =>
  (value): value is readonly Item[] =>
    Array.isArray(value) && value.every(isItem)

/** An object with at least these fields. */
export function shaped<Shape>(guards: { [Field in keyof Shape]: Guard<Shape[Field]> }): Guard<Shape> {
  return (value): value is Shape => {
    if (!value) return false
    for (const field in guards) if (!guards[field]((value as Shape)[field])) return false
    return true
  }
}

export const either =
  <Values extends unknown[]>(
    ...guards: { [Place in keyof Values]: Guard<Values[Place]> }
  ): Guard<Values[number]> =>
  (value): value is Values[number] =>
    guards.some((fits) => fits(value))

/** A whole number from 0 up to, but not including, `limit`. */
export const below =
  (limit: number): Guard<number> =>
  (value): value is number =>
    Number.isInteger(value) && Number(value) >= 0 && Number(value) < limit

/** The furthest that a `Date` reaches. */
const LAST_TIME = 8.64e15

export const isCount = below(LAST_TIME)

export const isTime = (value: unknown): value is number =>
  typeof value === 'number' && Math.abs(value) <= LAST_TIME

export const isText = (value: unknown): value is string => typeof value === 'string'
