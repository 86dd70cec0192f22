import {
  type Answers,
  type Posted,
  type PostedResult,
  type ReadFault,
  readResults,
} from '../core/chat/results.ts'
import { type Sheet, unionSheets } from '../core/league/entry.ts'
import type { Search } from '../solver/search.ts'

/** Only workers have it. It honours a byte-order mark. */
declare const FileReaderSync: new () => { readAsText(blob: Blob): string }

/** A chat's results, sorted here since thousands would hold up the page. */
export interface Found extends Omit<Posted, 'results'> {
  readonly sheets: readonly Sheet[]
  /** Those with no sender. */
  readonly unclaimed: readonly PostedResult[]
}

/** A device that does not know its zone keeps UTC, under a name that `Intl` will not take back. */
function ownTimeZone(): string {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions()
  return timeZone === 'Etc/Unknown' ? 'UTC' : timeZone
}

export const friendsJobs = {
  *readChat(
    _: null,
    { source, answers }: { source: string | Blob; answers: Answers },
  ): Search<Found | ReadFault, number> {
    // While the player is still typing, this job is overtaken here.
    yield
    const read = yield* readResults(
      typeof source === 'string' ? source : new FileReaderSync().readAsText(source),
      { timeZone: ownTimeZone(), ...answers },
    )
    if (read.kind !== 'results') return read
    const { results, ...rest } = read
    const sheets = results.flatMap(({ sender, game, entry }) =>
      sender ? { sender, game, entries: [entry] } : [],
    )
    return { ...rest, sheets: unionSheets(sheets), unclaimed: results.filter(({ sender }) => !sender) }
  },
}
