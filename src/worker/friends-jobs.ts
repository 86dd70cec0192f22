import { type LeagueResults, leagueResultsOf } from '../core/chat/league-results.ts'
import { type Chat, readChat } from '../core/chat/read.ts'
import type { Search } from '../solver/search.ts'

/** Only workers have it. It honours a byte-order mark. */
declare const FileReaderSync: new () => { readAsText(blob: Blob): string }

export type ChatResults =
  ({ kind: 'results'; name: string | undefined } & LeagueResults) | Exclude<Chat, { kind: 'chat' }>

export const friendsJobs = {
  *readChat(_: null, source: string | Blob): Search<ChatResults, number> {
    // While the player is still typing, this job is overtaken here.
    yield
    const chat = yield* readChat(
      typeof source === 'string' ? source : new FileReaderSync().readAsText(source),
    )
    return chat.kind === 'chat'
      ? { kind: 'results', name: chat.name, ...leagueResultsOf(chat.findings) }
      : chat
  },
}
