import { isStanding } from '../../core/league/group.ts'
import { MODES } from '../../core/origin.ts'
import type { ImportPlan, Outcome } from '../../history/history.ts'
import { fullName, LISTED_VARIANTS, listedVariant } from '../../play/catalogue.ts'
import { counted, listed, MODE_NAMES } from '../../ui/wording.ts'

// What an import will do, and what it did, for every kind of record.

interface Tally {
  readonly count: number
  /** Beside its count, in the preview. */
  readonly label: string
  /** In a sentence, with its count. */
  readonly phrase: string
}

/** Of all but new rounds and the baseline. A removal counts even if its game or group was never here. */
function talliesOf({ added, improved }: ImportPlan): Tally[] {
  const tally = (items: readonly unknown[], label: string, noun: string, lead = ''): Tally => ({
    count: items.length,
    label,
    phrase: lead + counted(items.length, noun),
  })
  const games = [...added.elsewhere, ...improved.elsewhere]
  const keptGames = games.filter(({ code }) => code)
  const removedGames = games.filter(({ code }) => !code)
  const changedGroups = improved.groups.filter(isStanding)
  const removedGroups = [...added.groups, ...improved.groups].filter((group) => !isStanding(group))
  const unread = tally(added.unread, 'Not readable here, but kept', 'record')
  return [
    tally(improved.rounds, 'Further on in the backup', 'updated round'),
    tally(keptGames, 'Games kept for the coach', 'kept game'),
    tally(removedGames, 'Kept games that were removed since', 'kept game', 'the removal of '),
    tally(added.groups.filter(isStanding), 'Groups of friends', 'group'),
    tally(changedGroups, 'Groups with more results or later changes', 'group', 'changes to '),
    tally(removedGroups, 'Groups that were removed since', 'group', 'the removal of '),
    { ...unread, phrase: `${unread.phrase} that this version can't read` },
  ].filter(({ count }) => count > 0)
}

/** For a plan that changes something. One that changes nothing else changes the stats from another game. */
export function previewHeading(plan: ImportPlan): string {
  const { length } = plan.added.rounds
  if (length > 0) return `It adds ${counted(length, 'round')}.`
  const phrases = talliesOf(plan).map(({ phrase }) => phrase)
  return phrases.length > 0 ? `It adds ${listed(phrases)}.` : 'It changes your stats from another game.'
}

export function previewLines(plan: ImportPlan): [label: string, count: number][] {
  const variants = plan.added.rounds.map(listedVariant)
  const ofRounds = LISTED_VARIANTS.flatMap((variant) => {
    const rounds = plan.added.rounds.filter((_, place) => variants[place] === variant)
    return MODES.map((mode) => ({
      label: `${fullName(variant)}, ${MODE_NAMES[mode]}`,
      count: rounds.filter(({ origin }) => origin.mode === mode).length,
    }))
  })
  return [...ofRounds.filter(({ count }) => count > 0), ...talliesOf(plan)].map(({ label, count }) => [
    label,
    count,
  ])
}

export function importedText(plan: ImportPlan, chosen: Outcome | undefined, tookSettings: boolean): string {
  const { added, improved } = plan
  const parts = [
    added.rounds.length > 0 && counted(added.rounds.length, 'new round'),
    ...talliesOf(plan).map(({ phrase }) => phrase),
    (added.baseline || improved.baseline || chosen?.source === 'backup') && 'stats from another game',
    tookSettings && 'settings',
  ].filter((part) => typeof part === 'string')
  const imported = parts.length > 0 ? `Imported ${listed(parts)}.` : 'Imported: everything was here already.'
  return chosen?.source === 'none' ? `${imported} The stats typed in here were removed.` : imported
}
