import { promisifyRequest } from 'idb-keyval'
import type { Time } from '../core/days.ts'
import type { Game, Origin } from '../core/origin.ts'
import type { Random } from '../core/random.ts'
import type { RoundOf } from '../core/round.ts'
import { store } from './database.ts'
import { keyOf, withoutSpares } from './keys.ts'
import { startingWith } from './ranges.ts'
import { readOrKeepTrying } from './reading.ts'
import { recall } from './rounds.ts'
import { memory } from './saving.ts'

const TIME_DIGITS = 9

/** Ids sort by time. Given the `latest` Practice round, the id sorts after it even if the clock went back. */
export function newPracticeId(now: Time, random: Random, latest?: Origin): string {
  const digits = (number: number, length: number): string =>
    Math.floor(number).toString(36).padStart(length, '0')
  const after = latest?.mode === 'practice' ? Number.parseInt(latest.id.slice(0, TIME_DIGITS), 36) + 1 : 0
  return digits(Math.max(now, after || 0), TIME_DIGITS) + digits(random() * 36 ** 4, 4)
}

/** The newest Practice round, finished or not. */
export async function loadLatestPractice<G extends Game>(game: G): Promise<RoundOf<G> | undefined> {
  const prefix = keyOf(game, { mode: 'practice', id: '' })
  await readOrKeepTrying(() =>
    store('readonly', async (records) => {
      const last = await promisifyRequest(records.openKeyCursor(startingWith(prefix), 'prev'))
      if (last) await recall(records, withoutSpares(String(last.key)))
    }),
  )
  const keys = [...memory.keys()].filter((key) => key.startsWith(prefix)).sort()
  return memory.get(keys.at(-1) ?? '') as RoundOf<G> | undefined
}
