import { signal } from '@preact/signals'
import { isTooLongToPaste } from '../../core/pasted-grids.ts'
import { handToEditor } from '../../games/reverse/editor/use-grid.ts'
import { holdsBackupCode } from '../../history/history.ts'
import { keep } from '../../platform/kept.ts'
import { history } from '../../play/history.ts'
import { goTo, visit } from '../../play/visit.ts'
import { destinationOf } from '../../routing/destination.ts'
import { hand, type Receiver } from '../../routing/handed.ts'
import { fullLink, hasCustomLink, makerHref, pageHref, tableLinkIn } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import type { Offered } from './Offers.tsx'
import { type Survey, surveyOf } from './survey.ts'

/** The page whose Paste was tapped, the Paste page's own field, or the share sheet. */
export type From = 'today' | 'friends' | 'coach' | 'field' | 'shared'

/** What the Paste page shows. It is held in memory, so that Back finds it. */
interface Held {
  readonly from: From
  readonly typed?: string
  readonly offered?: Offered
  readonly error?: string | undefined
}

export const held = signal<Held>({ from: 'field' })
export const KEPT_TEXT = 'open/text'

history.erasures.subscribe(() => {
  held.value = { from: 'field' }
})

/** Only a bare link or code is stored, since words may be somebody's message. */
export function hold(next: Held): void {
  const { typed = '' } = next
  held.value = next
  keep(KEPT_TEXT, /\s/.test(typed.trim()) ? '' : typed)
}

/** Shows a fault or a choice on the Paste page. */
function show(next: Held): void {
  hold(next)
  if (visit.value.route.kind !== 'open') goTo(pageHref('open'))
}

/** The text of a paste, or else its file. */
export const pastedIn = ({ clipboardData }: ClipboardEvent): string | File | undefined =>
  clipboardData?.getData('text') || clipboardData?.files[0]

/** Takes what `pasteAnything` found where it belongs, or says why there is nothing. */
export async function sendClipboard(pasted: string | File | undefined, from: From): Promise<void> {
  if (pasted instanceof File || pasted?.trim()) return send(pasted, from)
  show({ from, error: pasted === undefined ? text.open.pasteRefused : text.open.nothingToPaste })
}

/** Takes a text or a file where it belongs. */
export async function send(given: string | File, from: From): Promise<void> {
  const leave = (href: string): void => {
    hold({ from: 'field' })
    // Going back must not land on a share that only leads forward again.
    if (from === 'shared') location.replace(href)
    else goTo(href)
  }
  const handTo = (receiver: Receiver): void => {
    hand(receiver, given)
    leave(pageHref(receiver))
  }
  if (given instanceof File) return handTo(receiverOfFile(given))
  if (isTooLongToPaste(given)) return handTo(holdsBackupCode(given) ? 'settings' : 'friends')

  const [visited, before] = [visit.value, held.value]
  const survey = await surveyOf(given)
  // The player has gone elsewhere, or typed on.
  if (visit.value !== visited || held.value !== before) return
  // A day's messages may have a table's link among them, and are then pasted for their results.
  const table = tableLinkIn(given)
  if (table && (!survey?.results || survey.isSheet)) return leave(table)
  const choice = survey && choiceFor(survey, from)
  if (survey && choice === 'ask')
    return show({
      from,
      typed: given,
      offered: survey,
      error: survey.fault && text.open.oneLinkFails(survey.fault),
    })
  if (choice && choice !== 'ask') return handTo(choice)

  const destination = destinationOf(given, from === 'shared' ? from : 'pasted', fullLink(''))
  if (destination.kind === 'route') return leave(destination.href)
  if (destination.kind === 'history-code') return handTo('settings')
  // Friends can say why a chat has no result.
  if (destination.kind === 'too-long' || (from === 'friends' && destination.kind === 'not-a-code'))
    return handTo('friends')
  if (destination.kind !== 'grid') {
    const error =
      destination.kind === 'not-a-code' ? text.open.nothingKnown : text.rules.codeFault(destination)
    return show({ from, typed: given, error })
  }
  handToEditor('maker', given)
  leave(makerHref('reverse'))
}

function receiverOfFile({ type, name }: File): Receiver {
  if (type.startsWith('image/')) return 'coach'
  return /^fivefold-(backup|partial)/.test(name) ? 'settings' : 'friends'
}

/** Nothing, if the text's link or grid decides. */
function choiceFor(survey: Survey, from: From): Receiver | 'ask' | undefined {
  const { results, grids, links, isForFriends, isSeveral } = survey
  if (from === 'coach' && grids.length === 1 && results <= 1 && !links.some(hasCustomLink)) return 'coach'
  if (survey.isUnreadChat && results + links.length === 0 && !holdsBackupCode(survey.text)) return 'friends'
  if (from === 'friends' ? results > 0 : isForFriends && from !== 'field') return 'friends'
  return isSeveral || isForFriends || (from === 'today' && results > 0) ? 'ask' : undefined
}
