import { afterEach, beforeEach, expect, test, vi } from 'vitest'

let ask: typeof import('../../src/worker/client.ts').ask
let workers = []
const reloadForMissingChunk = vi.fn()

vi.mock('../../src/platform/missing-chunk.ts', () => ({ isMissingFile: () => false, reloadForMissingChunk }))

/** Says only what a test makes it say. */
class SilentWorker {
  requests = []
  constructor() {
    workers.push(this)
  }
  postMessage(request, moved) {
    this.moved = moved
    this.requests.push(request)
  }
  terminate() {}
  say(kind, value) {
    this.onmessage({ data: { kind, id: this.requests.at(-1).id, value } })
  }
}

const seconds = (count) => vi.advanceTimersByTimeAsync(count * 1000)
const read = (options) =>
  ask('readChat', 'a chat', null, options).catch((error) => `failed: ${error.message}`)

beforeEach(async () => {
  workers = []
  vi.resetModules()
  ;({ ask } = await import('../../src/worker/client.ts'))
  vi.stubGlobal('Worker', SilentWorker)
  vi.stubGlobal('ErrorEvent', class {})
  vi.useFakeTimers()
})

afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
})

test('a long job is left alone for as long as the worker speaks', async () => {
  const answer = read()
  for (let turn = 0; turn < 10; turn++) {
    await seconds(15)
    workers[0].say('alive')
  }
  workers[0].say('result', 'done')
  expect([await answer, workers.length]).toEqual(['done', 1])
  await seconds(1)
  expect(vi.getTimerCount()).toBe(0)
})

test('a job that outlives two workers fails, and the next job gets a third', async () => {
  const answer = read()
  await seconds(41)
  expect([await answer, workers.length]).toEqual(['failed: The worker died twice.', 2])
  const next = read()
  await seconds(1)
  workers[2].say('result', 'done')
  expect(await next).toBe('done')
})

test('a job whose input was moved to a worker that died fails, and is not sent again', async () => {
  const transfer = [new ArrayBuffer(1)]
  const answer = read({ transfer })
  await seconds(21)
  expect(workers[0].moved).toBe(transfer)
  expect([await answer, workers.length]).toEqual(['failed: The worker died, and its input with it.', 1])
})

test('a job that was dropped is not given to a new worker', async () => {
  const dropped = new AbortController()
  read({ signal: dropped.signal })
  await seconds(1)
  dropped.abort()
  await seconds(60)
  expect(workers.map(({ requests }) => requests.map(({ kind }) => kind))).toEqual([['start', 'cancel']])
})

test('a fault in a job is logged, and does not reload the page', async () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {})
  const answer = read()
  await seconds(1)
  workers[0].say('failure', new TypeError('injected'))
  expect(await answer).toBe('failed: injected')
  expect(log).toHaveBeenCalledOnce()
  expect(reloadForMissingChunk).not.toHaveBeenCalled()
})

test("when the worker's file is missing, one reload is tried before the job fails", async () => {
  const answer = read()
  await seconds(1)
  workers[0].onerror(new Event('error'))
  expect(await answer).toBe('failed: The worker could not run.')
  expect(reloadForMissingChunk).toHaveBeenCalledOnce()
})
