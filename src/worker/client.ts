import { type PackId, packName } from '../core/word-pack.ts'
import { loadPackedLexicon } from '../words/packs.ts'
import type { InputOf, JobName, PackFor, ProgressOf, Reply, Request, ResultOf, Start } from './jobs.ts'

export type { InputOf, JobName, PackFor, ProgressOf, ResultOf }

/** The worker's file or its words could not be loaded, or the worker died. */
export class WorkerLost extends Error {}

let worker: Worker | undefined
let lastId = 0
const waiting = new Map<number, (reply: Reply | WorkerLost) => void>()

const lost = (): WorkerLost => new WorkerLost('The solver could not be started.')

function send(request: Request): void {
  if (!worker) {
    worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
    worker.onmessage = ({ data }: MessageEvent<Reply>) => waiting.get(data.id)?.(data)
    worker.onerror = () => {
      worker?.terminate()
      worker = undefined
      for (const hear of waiting.values()) hear(lost())
    }
  }
  worker.postMessage(request)
}

async function wordsFor(pack: PackId | null): Promise<Start['words']> {
  return pack && { name: packName(pack), packed: await loadPackedLexicon(pack) }
}

interface Options<Name extends JobName> {
  readonly signal?: AbortSignal
  readonly onProgress?: (progress: ProgressOf<Name>) => void
}

/** Runs a job in the worker, which starts on first use. Aborting drops the job and rejects. */
export function ask<Name extends JobName>(
  name: Name,
  input: InputOf<Name>,
  pack: PackFor<Name>,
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
    wordsFor(pack)
      .then(
        (words) => waiting.has(id) && send({ kind: 'start', id, name, input, words }),
        () => waiting.get(id)?.(lost()),
      )
      .catch(reject)
  })
}
