import { isStanding } from '../../core/league/group.ts'
import { MODES } from '../../core/origin.ts'
import { listedVariant } from '../../core/variant.ts'
import type { BaselineOption, ImportPlan } from '../../history/history.ts'
import { LISTED_VARIANTS } from '../../play/catalogue.ts'
import type { ImportedKind } from '../../text/en/backup-import.tsx'
import { text } from '../../text/text.ts'

// What an import will do, and what it did, for every kind of record.

/** Of all but new rounds and the baseline. A removal counts even if its game or group was never here. */
function countsOf({ added, improved }: ImportPlan): [ImportedKind, number][] {
  const games = [...added.elsewhere, ...improved.elsewhere]
  const kinds: [ImportedKind, readonly unknown[]][] = [
    ['updatedRounds', improved.rounds],
    ['keptGames', games.filter(({ code }) => code)],
    ['removedGames', games.filter(({ code }) => !code)],
    ['groups', added.groups.filter(isStanding)],
    ['changedGroups', improved.groups.filter(isStanding)],
    ['removedGroups', [...added.groups, ...improved.groups].filter((group) => !isStanding(group))],
    ['unread', added.unread],
  ]
  return kinds.flatMap(([kind, { length }]) => (length > 0 ? [[kind, length]] : []))
}

/** For a plan that changes something. One that changes nothing else changes the stats from another game. */
export function previewHeading(plan: ImportPlan): string {
  const says = text.importing.preview
  const counts = countsOf(plan)
  if (plan.added.rounds.length > 0) return says.addsRounds(plan.added.rounds.length)
  return counts.length > 0 ? says.adds(counts) : says.changesStats
}

type Line = [label: string, count: number]

export function previewLines(plan: ImportPlan): Line[] {
  const says = text.importing.preview
  const variants = plan.added.rounds.map(listedVariant)
  const ofRounds = LISTED_VARIANTS.flatMap((variant) => {
    const rounds = plan.added.rounds.filter((_, place) => variants[place] === variant)
    return MODES.map(
      (mode): Line => [
        says.roundsOf(text.names.fullVariant(variant), mode),
        rounds.filter(({ origin }) => origin.mode === mode).length,
      ],
    )
  })
  const others = countsOf(plan).map(([kind, count]): Line => [says.others(kind), count])
  return [...ofRounds.filter(([, count]) => count > 0), ...others]
}

export function importedText(
  plan: ImportPlan,
  chosen: BaselineOption | undefined,
  tookSettings: boolean,
): string {
  const { added, improved } = plan
  const tookStats = Boolean(added.baseline ?? improved.baseline) || chosen?.source === 'backup'
  const imported = text.importing.imported(added.rounds.length, countsOf(plan), tookStats, tookSettings)
  return chosen?.source === 'none' ? `${imported} ${text.importing.statsRemoved}` : imported
}
