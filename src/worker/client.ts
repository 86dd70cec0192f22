import type { InputOf, JobName, ProgressOf, Reply, Request, ResultOf } from './jobs.ts'

export type { InputOf, JobName, ProgressOf, ResultOf }

/** The worker's file could not be loaded, or the worker died. */
export class WorkerLost extends Error {}

let worker: Worker | undefined
let lastId = 0
const waiting = new Map<number, (reply: Reply | WorkerLost) => void>()

function send(request: Request): void {
  if (!worker) {
    worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
    worker.onmessage = ({ data }: MessageEvent<Reply>) => waiting.get(data.id)?.(data)
    worker.onerror = () => {
      worker?.terminate()
      worker = undefined
      for (const hear of waiting.values()) hear(new WorkerLost('The solver could not be started.'))
    }
  }
  worker.postMessage(request)
}

interface Options<Name extends JobName> {
  readonly signal?: AbortSignal
  readonly onProgress?: (progress: ProgressOf<Name>) => void
}

/** Runs a job in the worker, which starts on first use. Aborting drops the job and rejects. */
export function ask<Name extends JobName>(
  name: Name,
  input: InputOf<Name>,
  { signal, onProgress }: Options<Name> = {},
): Promise<ResultOf<Name>> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted()
    const id = ++lastId
    waiting.set(id, (reply) => {
      if (reply instanceof WorkerLost) reject(reply)
      else if (reply.kind === 'progress') return onProgress?.(reply.value as ProgressOf<Name>)
      else if (reply.kind === 'result') resolve(reply.value as ResultOf<Name>)
      else reject(new Error(String(reply.value)))
      waiting.delete(id)
    })
    signal?.addEventListener('abort', () => {
      if (waiting.delete(id)) send({ kind: 'cancel', id })
      reject(signal.reason)
    })
    send({ kind: 'start', id, name, input })
  })
}
