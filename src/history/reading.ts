import { attempt } from './database.ts'
import { clearFault, failureOf, raiseFault } from './faults.ts'
import { changes } from './news.ts'
import { RETRY_DELAY } from './saving.ts'

const RETRY_PATIENCE = 10_000

let retry: ReturnType<typeof setTimeout> | undefined

/**
 * The result of `read`, or undefined if it fails or hangs. Then the player is told, and it is tried
 * until it works, at which point every listener is asked to look again.
 */
export async function readOrKeepTrying<Result>(
  read: () => Promise<Result>,
  patience?: number,
): Promise<Result | undefined> {
  try {
    return await attempt(read, patience)
  } catch (error) {
    raiseFault({ kind: 'not-read', cause: failureOf(error) })
    clearTimeout(retry)
    retry = setTimeout(async () => {
      if (!(await readOrKeepTrying(() => read().then(() => true), RETRY_PATIENCE))) return
      clearFault('not-read')
      changes.tell(undefined)
    }, RETRY_DELAY)
    return undefined
  }
}
