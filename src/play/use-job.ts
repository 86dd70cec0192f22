import { useLayoutEffect, useState } from 'preact/hooks'
import { packName } from '../core/word-pack.ts'
import { text } from '../text/text.ts'
import {
  ask,
  type InputOf,
  type JobName,
  type PackFor,
  type ProgressOf,
  type ResultOf,
} from '../worker/client.ts'

export type Job<Name extends JobName> =
  | { kind: 'idle' }
  /** `previous` is the last input's result, to keep on show so that the page does not flicker. */
  | { kind: 'running'; progress: ProgressOf<Name> | undefined; previous: ResultOf<Name> | undefined }
  | { kind: 'done'; result: ResultOf<Name> }
  | { kind: 'failed'; message: string }

/** Runs a worker job whenever `input` changes in value, on the words of that pack. An overtaken job is dropped. */
export function useJob<Name extends JobName>(
  name: Name,
  input: InputOf<Name> | undefined,
  pack: PackFor<Name>,
): Job<Name> {
  const question = JSON.stringify([name, input, pack && packName(pack)])
  const [answered, setAnswered] = useState<{ question: string; job: Job<Name> }>()
  const last = answered?.job
  const previous = last?.kind === 'done' ? last.result : last?.kind === 'running' ? last.previous : undefined

  useLayoutEffect(() => {
    if (input === undefined) return undefined
    const overtaken = new AbortController()
    const show = (job: Job<Name>): void => {
      if (!overtaken.signal.aborted) setAnswered({ question, job })
    }
    const onProgress = (progress: ProgressOf<Name>): void => show({ kind: 'running', progress, previous })
    ask(name, input, pack, { signal: overtaken.signal, onProgress }).then(
      (result) => show({ kind: 'done', result }),
      () => show({ kind: 'failed', message: text.faults.solverFailed }),
    )
    return () => overtaken.abort()
  }, [question])

  if (input === undefined) return { kind: 'idle' }
  return answered?.question === question ? answered.job : { kind: 'running', progress: undefined, previous }
}
