import { type PackId, packName } from '../core/word-pack.ts'
import { isMissingFile, reloadForMissingChunk } from '../platform/missing-chunk.ts'
import { loadPackedLexicon } from '../words/packs.ts'
import type {
  InputOf,
  JobName,
  JobReply,
  JobRequest,
  JobStart,
  PackFor,
  ProgressOf,
  ResultOf,
} from './jobs.ts'

export type { InputOf, JobName, PackFor, ProgressOf, ResultOf }

/** The fault is not the job's: the worker died, or its file or its words could not be loaded. */
export class WorkerLost extends Error {}

// A worker can die with no event, as when a phone runs short of memory. A live one speaks as it takes a job, and
// every second while it works, but one step of a job can be long. These are the seconds of silence that it is allowed.
const SILENCE_WHEN_IDLE = 3
const SILENCE_WHEN_BUSY = 20

interface PendingJob {
  readonly start: JobStart
  hear(reply: JobReply): void
  fail(error: unknown): void
  readonly transfer: Transferable[]
  hasBeenRetried?: true
}

const pending = new Map<number, PendingJob>()
let lastId = 0
let worker: Worker | undefined
let hasSpoken = false
let secondsLeft = 0
let watchdog: ReturnType<typeof setInterval> | undefined

function startWorker(): Worker {
  const started = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
  started.onmessage = ({ data }: MessageEvent<JobReply>) => {
    hasSpoken = true
    secondsLeft = SILENCE_WHEN_BUSY
    if (data.kind !== 'alive') pending.get(data.id)?.hear(data)
  }
  started.onerror = async (event) => {
    const jobs = dropWorker()
    // A file that could not be loaded gives a bare event. The browser logs the other kind itself.
    if (!(event instanceof ErrorEvent) && (await reloadForMissingChunk())) return
    for (const job of jobs) job.fail(new WorkerLost('The worker could not run.'))
  }
  return started
}

/** Returns the jobs that it leaves undone. */
function dropWorker(): PendingJob[] {
  worker?.terminate()
  worker = undefined
  hasSpoken = false
  const jobs = [...pending.values()]
  pending.clear()
  return jobs
}

function send(job: PendingJob): void {
  if (pending.size === 0) secondsLeft = hasSpoken ? SILENCE_WHEN_IDLE : SILENCE_WHEN_BUSY
  worker ??= startWorker()
  worker.postMessage(job.start, job.transfer)
  pending.set(job.start.id, job)
  watchdog ??= setInterval(countSilence, 1000)
}

/** It counts ticks and not the time, which also passes while the tab is frozen. */
function countSilence(): void {
  if (pending.size === 0) {
    clearInterval(watchdog)
    watchdog = undefined
  } else if (--secondsLeft <= 0) {
    for (const job of dropWorker()) {
      // The job itself may be what kills the worker.
      if (job.hasBeenRetried) job.fail(new WorkerLost('The worker died twice.'))
      else if (job.transfer.length > 0) job.fail(new WorkerLost('The worker died, and its input with it.'))
      else send({ ...job, hasBeenRetried: true })
    }
  }
}

interface Options<Name extends JobName> {
  readonly signal?: AbortSignal
  readonly onProgress?: (progress: ProgressOf<Name>) => void
  /** Parts of the input to move to the worker instead of copying them. Such a job cannot be tried again. */
  readonly transfer?: Transferable[]
}

/**
 * Runs a job in the worker, which starts on first use. Aborting drops the job and rejects. A lost worker is dealt
 * with here, by a new worker or one reload, and a fault in a job is logged: a caller need only say that it failed.
 */
export function ask<Name extends JobName>(
  name: Name,
  input: InputOf<Name>,
  pack: PackFor<Name>,
  { signal, onProgress, transfer = [] }: Options<Name> = {},
): Promise<ResultOf<Name>> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted()
    const id = ++lastId
    const hear = (reply: JobReply): void => {
      if (reply.kind === 'progress') return void onProgress?.(reply.value as ProgressOf<Name>)
      pending.delete(id)
      if (reply.kind === 'result') resolve(reply.value as ResultOf<Name>)
      else if (reply.kind === 'failure') giveUp(reply.value)
    }
    const giveUp = async (error: unknown): Promise<void> => {
      if (!isMissingFile(error)) {
        console.error(error)
        reject(error)
      } else if (!(await reloadForMissingChunk())) reject(new WorkerLost('The words could not be loaded.'))
    }
    signal?.addEventListener('abort', () => {
      if (pending.delete(id)) worker?.postMessage({ kind: 'cancel', id } satisfies JobRequest)
      reject(signal.reason)
    })
    wordsFor(pack)
      .then((words) => {
        if (!signal?.aborted)
          send({ start: { kind: 'start', id, name, input, words }, transfer, hear, fail: reject })
      })
      .catch(giveUp)
  })
}

async function wordsFor(pack: PackId | null): Promise<JobStart['words']> {
  return pack && { name: packName(pack), packed: await loadPackedLexicon(pack) }
}
