import type { ReadonlySignal } from '@preact/signals'
import type { Language } from '../core/language/language.ts'
import type { Group } from '../core/league/group.ts'
import type { Mode, Origin } from '../core/origin.ts'
import type { PlayedRound, PlayedWordle } from '../core/played-round.ts'
import type { Round } from '../core/round.ts'
import type { Variant } from '../core/variant.ts'
import type { Word } from '../core/word.ts'
import type { ExportedBackup, Opening } from './backup/backup.ts'
import type { BaselineOption } from './backup/baseline-options.ts'
import type { Imported, Preview } from './backup/importing.ts'
import type { Baseline } from './baseline.ts'
import type { Change } from './changes.ts'
import { type CoachCache, openCoachCache } from './coach-cache.ts'
import type { Contents } from './contents.ts'
import type { KeptGame } from './elsewhere.ts'
import type { LoadedGroups } from './group-list.ts'
import { keyOf } from './keys.ts'
import type { Days, RoundList } from './lists.ts'
import type { Played } from './played.ts'
import { ROUNDS } from './record.ts'
import type { Stats, Streak } from './stats.ts'
import { type HistoryNeeds, openStore, type StorageFault, type Store } from './store.ts'

// The front door: the only file of this folder that the rest of src/ may import. What is exported here is pure.

export { holdsBackupCode } from './backup/code.ts'
export type { BackupFault, OpenedBackup } from './backup/file.ts'
export type { ImportPlan } from './backup/importing.ts'
export { CHAT_LIMIT, OWN_BACKUP } from './backup/limits.ts'
export { baselineFrom, entryTime, type Figures, inPlaceOf, isWrongTime } from './baseline.ts'
export type { StorageFailure } from './database.ts'
export { keyOf, keyOfRound, newPracticeId, parseKey } from './keys.ts'
export { canonicalText, merge } from './merge.ts'
export type { FigureName, FiguresFault, FoundFigures, TypedFigures } from './other-games.ts'
export { readOtherGame, readTypedFigures } from './other-games.ts'
export { readRecord, recordOf } from './record.ts'
export * from './stats.ts'
export type { Baseline, BaselineOption, KeptGame, LoadedGroups, Opening, Played, Preview, StorageFault }

/** No reading hangs, and all include what is not saved yet. With `failed`, it is what this tab last read. */
export interface History {
  /** The gravest fault that stands. */
  readonly fault: ReadonlySignal<StorageFault | undefined>
  /** Counts up after an erasure in any tab, before watchers hear of it. */
  readonly erasures: ReadonlySignal<number>
  /** Hears of another tab's save, a round's end, an import or an erasure. Without a key, anything may have changed. */
  watch(listener: (key: string | undefined) => void): () => void

  load(variant: Variant, origin: Origin): Promise<Round | undefined>
  /** Returns at once, and keeps trying until the round is saved. A round without a move is not kept. */
  save(round: Round): void
  list(variant: Variant, mode: Mode, days?: Days): Promise<RoundList>
  /** The Dailies of every variant. */
  dailies(): Promise<Round[]>
  /** The languages in which any round has been played. */
  languages(): Promise<Language[]>
  /** The unfinished Archive and Custom rounds of every variant, and each one's newest Practice if that is. */
  unfinished(): Promise<Round[]>
  /** The newest Practice round, finished or not. */
  latestPractice(variant: Variant): Promise<Round | undefined>
  /** The answers of the last `count` Practice rounds. It reads no others, however many were played. */
  recentAnswers(variant: Variant, count: number): Promise<Word[]>

  /** The rounds of one variant and mode, with their stats. */
  played(variant: Variant, mode: Mode): Promise<Played>
  /** Undefined when history cannot be read, since figures from memory alone would be wrong. */
  stats(variant: Variant, mode: Mode): Promise<Stats | undefined>
  /** Undefined when history cannot be read. A game's levels share one streak. */
  streak(variant: Variant): Promise<Streak | undefined>
  /** The figures brought from another game. */
  baseline(): Promise<{ baseline: Baseline | undefined; failed: boolean }>
  /** Replaces the baseline, or with undefined removes it. */
  saveBaseline(baseline: Baseline | undefined): Promise<Change<void>>

  /** Guess in every language, length and mode, and the games kept from `elsewhere`. */
  guessGames(): Promise<Pick<Contents, 'rounds' | 'elsewhere'> & { failed: boolean }>
  isGameKept(round: PlayedRound): Promise<boolean>
  /** The kept games that have a Wordle's number, the last changed first. */
  keptWordles(): Promise<PlayedWordle[]>
  /**
   * It takes the place, the date and the Wordle of the same game under another rule, and of the game it was edited
   * from. A `wordle` that is given is taken from any game that had it. Resolves to the way to undo all that.
   */
  keepGame(
    round: PlayedRound,
    editedFrom?: PlayedRound,
    wordle?: number | 'none',
  ): Promise<() => Promise<void>>
  removeGame(round: PlayedRound): Promise<void>
  readonly coachCache: CoachCache

  groups(): Promise<LoadedGroups>
  /** Calls `show` once the groups are read, and after every change in any tab, until it is stopped. */
  followGroups(show: (groups: LoadedGroups) => void): () => void
  /**
   * `change` holds what is new of its group, and shows at once. True once it is in the database. False if that
   * failed or took too long: then `fault` gives the cause, and history keeps trying.
   */
  saveGroup(change: Group): Promise<boolean>

  exportBackup(settings: object): Promise<ExportedBackup>
  /** The text of a backup file, as a code to paste. */
  backupCode(fileText: string): Promise<string>
  /** Reads whatever a player picks or pastes: a backup file, a code, or another game's stats. */
  openBackup(given: Blob | string): Promise<Opening>
  previewImport(incoming: Partial<Contents>): Promise<Change<Preview>>
  importBackup(incoming: Partial<Contents>, chosen?: BaselineOption): Promise<Imported>
  /** False when it cannot be told: unknown is not empty. */
  isEmpty(): Promise<boolean>
  erase(): Promise<Change<number>>
}

const rest = () => import('./beyond-one-round.ts')
const backup = () => import('./backup/backup.ts')

export function openHistory(needs: HistoryNeeds): History {
  const store = openStore(needs)
  const played: History['played'] = async (...wanted) => (await rest()).loadPlayed(store, ...wanted)
  resumeSaving(store)
  return {
    fault: store.fault,
    erasures: store.erasures,
    watch: store.watch,

    load: (variant, origin) => store.find(ROUNDS, keyOf(variant, origin)),
    save(round) {
      if (round.moves.length > 0) store.keep(ROUNDS, round)
    },
    list: async (...wanted) => (await rest()).listRounds(store, ...wanted),
    dailies: async () => (await rest()).loadDailies(store),
    languages: async () => (await rest()).playedLanguages(store),
    unfinished: async () => (await rest()).loadUnfinished(store),
    latestPractice: async (variant) => (await rest()).latestPractice(store, variant),
    recentAnswers: async (...wanted) => (await rest()).recentAnswers(store, ...wanted),

    played,
    stats: (...wanted) => played(...wanted).then(({ stats, failed }) => (failed ? undefined : stats)),
    streak: async (variant) => (await rest()).loadStreak(store, variant),
    baseline: async () => (await rest()).loadBaseline(store),
    saveBaseline: async (baseline) => (await backup()).saveBaseline(store, baseline),

    guessGames: async () => (await rest()).loadGuessGames(store),
    isGameKept: async (round) => (await rest()).isGameKept(store, round),
    keptWordles: async () => (await rest()).keptWordles(store),
    keepGame: async (...change) => (await rest()).keepGame(store, ...change),
    removeGame: async (round) => (await rest()).removeGame(store, round),
    coachCache: openCoachCache(needs),

    groups: async () => (await rest()).loadGroups(store),
    followGroups(show) {
      const following = rest().then(({ followGroups }) => followGroups(store, show))
      return () => void following.then((stop) => stop())
    },
    saveGroup: async (change) => (await rest()).saveGroup(store, change),

    exportBackup: async (settings) => (await backup()).exportBackup(store, settings),
    backupCode: async (fileText) => (await backup()).backupCode(fileText),
    openBackup: async (given) => (await backup()).openBackup(given),
    previewImport: async (incoming) => (await backup()).previewImport(store, incoming),
    importBackup: async (...wanted) => (await backup()).importHistory(store, ...wanted),
    isEmpty: async () => (await backup()).isHistoryEmpty(store),
    erase: async () => (await backup()).eraseHistory(store),
  }
}

/** Saves what a closed tab left in the journal: rounds at once, since a board may be about to ask for one. */
function resumeSaving(store: Store): void {
  for (const note of store.noted()) {
    const round = ROUNDS.read(note.value, note.key)
    if (typeof round !== 'string') store.adopt(note, { kind: ROUNDS, item: round })
    else
      import('./contents.ts').then(
        ({ sortedOut }) => sortedOut([[note.key, note.value]]).held.map((held) => store.adopt(note, held)),
        // The note stays for the next start.
        () => {},
      )
  }
}
