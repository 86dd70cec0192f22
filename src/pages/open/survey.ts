import { countEntries } from '../../core/league/entry.ts'
import { isStanding } from '../../core/league/group.ts'
import type { CodeFault } from '../../core/link-code.ts'
import { localToday } from '../../platform/clock.ts'
import { history } from '../../play/history.ts'
import { puzzleLinksIn } from '../../routing/destination.ts'
import { ask } from '../../worker/client.ts'
import type { Offered } from './Offers.tsx'

export interface Survey extends Offered {
  /** Why one of its links cannot be opened. */
  readonly fault: CodeFault | undefined
  readonly isSeveral: boolean
  readonly isSheet: boolean
  /** A chat or a sheet whose results wait on a question, or that the reader refuses. */
  readonly isUnreadChat: boolean
  /** It holds a result with a sender, or there is a group whose players it could belong to. */
  readonly isForFriends: boolean
}

/** Everything in a pasted or shared text. Nothing, if it is one bare link or code, or the worker is lost. */
export async function surveyOf(text: string): Promise<Survey | undefined> {
  if (/^[!-~]*$/.test(text.trim())) return undefined
  const read = await Promise.all([
    ask('readGrids', text, null),
    ask('readChat', { source: text, answers: { today: localToday() } }, null),
  ]).catch(() => undefined)
  if (!read) return undefined
  const [pasted, chat] = read
  const grids = pasted.kind === 'grids' ? pasted.grids : []
  const { links, fault } = puzzleLinksIn(text)
  const named = chat.kind === 'results' ? countEntries(chat.sheets) : 0
  const results = named + (chat.kind === 'results' ? chat.unclaimed.length : 0)
  const isForFriends = named > 0 || (results > 0 && (await history.groups()).all.some(isStanding))
  return {
    text,
    links,
    fault,
    grids,
    results,
    isForFriends,
    isSheet: chat.kind === 'results' && chat.isSheet,
    isUnreadChat: chat.kind !== 'results' || chat.questions.length + chat.doubtful.length > 0,
    isSeveral: Math.max(links.length, grids.length, results) > 1 || (links.length > 0 && fault !== undefined),
  }
}
