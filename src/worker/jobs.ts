import type { Search } from '../solver/search.ts'
import { boardsJobs } from './boards-jobs.ts'
import { guessJobs } from './guess-jobs.ts'
import { reverseJobs } from './reverse-jobs.ts'

/** Each job is `(lexicon, input) => Search<Result, Progress>`. */
export const jobs = { ...boardsJobs, ...guessJobs, ...reverseJobs }

type Jobs = typeof jobs

export type JobName = keyof Jobs

export type InputOf<Name extends JobName> = Parameters<Jobs[Name]>[1]

export type ResultOf<Name extends JobName> =
  ReturnType<Jobs[Name]> extends Search<infer Result, unknown> ? Result : never

export type ProgressOf<Name extends JobName> =
  ReturnType<Jobs[Name]> extends Generator<infer Progress, unknown, undefined> ? NonNullable<Progress> : never

export type Request =
  { kind: 'start'; id: number; name: JobName; input: unknown } | { kind: 'cancel'; id: number }

export type Reply = { kind: 'progress' | 'result' | 'failure'; id: number; value: unknown }
