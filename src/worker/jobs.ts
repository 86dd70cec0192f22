import type { PackId } from '../core/word-pack.ts'
import type { Search } from '../solver/search.ts'
import type { PackedLexicon } from '../words/unpack.ts'
import { boardsJobs } from './boards-jobs.ts'
import { friendsJobs } from './friends-jobs.ts'
import { guessJobs } from './guess-jobs.ts'
import { reverseJobs } from './reverse-jobs.ts'
import { visionJobs } from './vision-jobs.ts'

/** Each job is `(lexicon, input) => Search<Result, Progress>`. */
export const jobs = { ...boardsJobs, ...friendsJobs, ...guessJobs, ...reverseJobs, ...visionJobs }

type Jobs = typeof jobs

export type JobName = keyof Jobs

export type InputOf<Name extends JobName> = Parameters<Jobs[Name]>[1]

/** The pack whose lexicon a job is handed, or null if it needs no words. */
export type PackFor<Name extends JobName> = Parameters<Jobs[Name]>[0] extends null ? null : PackId

export type ResultOf<Name extends JobName> =
  ReturnType<Jobs[Name]> extends Search<infer Result, unknown> ? Result : never

export type ProgressOf<Name extends JobName> =
  ReturnType<Jobs[Name]> extends Generator<infer Progress, unknown, undefined> ? NonNullable<Progress> : never

/** Packed words cost less to send with each job than it would to track which of them a worker holds. */
export interface JobStart {
  readonly kind: 'start'
  readonly id: number
  readonly name: JobName
  readonly input: unknown
  /** Null for a job that needs no words. */
  readonly words: { readonly name: string; readonly packed: PackedLexicon } | null
}

export type JobRequest = JobStart | { kind: 'cancel'; id: number }

/** `alive` is for the client's watchdog, and belongs to no job. */
export type JobReply = { kind: 'alive' | 'progress' | 'result' | 'failure'; id: number; value: unknown }
