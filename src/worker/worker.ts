import type { Lexicon } from '../core/lexicon.ts'
import type { Search } from '../solver/search.ts'
import { unpackLexicon } from '../words/unpack.ts'
import { type JobReply, type JobRequest, type JobStart, jobs } from './jobs.ts'

/** A busy worker reads no messages, so jobs take turns in slices of this many milliseconds. */
const SLICE = 12

const running = new Map<number, Search<unknown, unknown>>()

const lexicons: Partial<Record<string, Lexicon>> = {}

// A message to ourselves comes back at once; a timer would wait 4 ms.
const turns = new MessageChannel()
turns.port1.onmessage = ({ data: id }: MessageEvent<number>) => runSlice(id)

const reply = (message: JobReply): void => postMessage(message)

let spokeAt = 0

function sayAlive(): void {
  spokeAt = performance.now()
  reply({ kind: 'alive', id: 0, value: undefined })
}

function* start({ name, input, words }: JobStart): Search<unknown, unknown> {
  if (words) lexicons[words.name] ??= unpackLexicon(words.packed)
  // The client's types tie each name to its input.
  const job = jobs[name] as (lexicon: Lexicon | null | undefined, input: unknown) => Search<unknown, unknown>
  return yield* job(words && lexicons[words.name], input)
}

function runSlice(id: number): void {
  const search = running.get(id)
  if (!search) return
  if (performance.now() - spokeAt > 1000) sayAlive()
  const until = performance.now() + SLICE
  try {
    for (let step = search.next(); ; step = search.next()) {
      if (step.done) {
        reply({ kind: 'result', id, value: step.value })
        break
      }
      if (step.value !== undefined) reply({ kind: 'progress', id, value: step.value })
      if (performance.now() >= until) {
        turns.port2.postMessage(id)
        return
      }
    }
  } catch (error) {
    reply({ kind: 'failure', id, value: error instanceof Error ? error : String(error) })
  }
  running.delete(id)
}

addEventListener('message', ({ data }: MessageEvent<JobRequest>) => {
  if (data.kind === 'start') {
    sayAlive()
    running.set(data.id, start(data))
    runSlice(data.id)
  } else {
    running.get(data.id)?.return(undefined)
    running.delete(data.id)
  }
})
