import { appleMessages } from './apple-messages.ts'
import { discord } from './discord.ts'
import { discordTextExport } from './discord-text-export.ts'
import type { Lines, TextForm } from './form.ts'
import { groupMe } from './groupme.ts'
import { iMessageExport } from './imessage-export.ts'
import { line } from './line.ts'
import { slack } from './slack.ts'
import { telegram } from './telegram.ts'
import { typed } from './typed.ts'
import { whatsApp, whatsAppUndashed } from './whatsapp.ts'

/** Where two can read a line, the earlier reads it better. */
export const TEXT_FORMS: readonly TextForm[] = [
  telegram,
  whatsApp,
  whatsAppUndashed,
  discordTextExport,
  discord,
  iMessageExport,
  line,
  slack,
  groupMe,
  appleMessages,
  typed,
]

/** Enough to tell the app, and few enough to try every form on. */
const SAMPLE_LINES = 2000

export interface ChosenForms {
  /** None if no line names a sender. */
  readonly forms: readonly TextForm[]
  /** The senders that they find in the sample. */
  readonly senders: readonly string[]
}

/**
 * The form that a chat as a whole is in: the one with most starts that talk could not be taken for. Another joins
 * it only with over half as many, as when a few messages from each of two apps are pasted together.
 */
export function chooseForms(count: number, linesAt: (place: number) => Lines): ChosenForms {
  const tallies = TEXT_FORMS.map((form) => ({ form, firm: 0, first: Infinity, senders: [] as string[] }))
  for (let place = 0; place < Math.min(count, SAMPLE_LINES); place++) {
    const lines = linesAt(place)
    if (lines.plain(0) === '' || lines.plain(0).startsWith('>')) continue
    for (const tally of tallies) {
      const start = tally.form.startAt(lines)
      if (!start?.sender) continue
      if (!start.isLoose) tally.firm++
      tally.first = Math.min(tally.first, place)
      tally.senders.push(start.sender)
    }
  }
  const most = Math.max(...tallies.map(({ firm }) => firm))
  // With only loose starts to go by, the form is that of the first message.
  const chosen =
    most > 0
      ? tallies.filter(({ firm }) => firm > most / 2)
      : tallies.toSorted((a, b) => a.first - b.first).filter(({ first }, rank) => rank === 0 && first < count)
  return { forms: chosen.map(({ form }) => form), senders: chosen.flatMap(({ senders }) => senders) }
}
