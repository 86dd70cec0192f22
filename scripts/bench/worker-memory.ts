import type { Browser, Page } from 'playwright-core'

/** `work` must start the worker. Asking for its size interrupts it, so memory has runs of its own. */
export async function peakWorkerMegabytes(
  browser: Browser,
  page: Page,
  work: () => Promise<unknown>,
): Promise<number> {
  const devtools = await browser.newBrowserCDPSession()
  const working = work()
  if (page.workers().length === 0) await page.waitForEvent('worker')
  const { targetInfos } = await devtools.send('Target.getTargets')
  const targetId = targetInfos.find(({ type }) => type === 'worker')?.targetId ?? ''
  const { sessionId } = await devtools.send('Target.attachToTarget', { targetId })
  const sample = (): Promise<number> =>
    new Promise((resolve, reject) => {
      const hear = ({ message }: { message: string }): void => {
        const reply: { id?: number; result?: { totalSize: number; backingStorageSize: number } } =
          JSON.parse(message)
        // The worker's own events arrive this way too, without an id.
        if (reply.id === undefined) return
        devtools.off('Target.receivedMessageFromTarget', hear)
        if (reply.result) resolve((reply.result.totalSize + reply.result.backingStorageSize) / 2 ** 20)
        else reject(new Error(`The worker's heap could not be read: ${message}`))
      }
      devtools.on('Target.receivedMessageFromTarget', hear)
      const message = JSON.stringify({ id: 1, method: 'Runtime.getHeapUsage' })
      devtools.send('Target.sendMessageToTarget', { sessionId, message }).catch(reject)
    })
  let peak = 0
  for (let isDone = false; !isDone; ) {
    isDone = await Promise.race([working.then(() => true), page.waitForTimeout(40).then(() => false)])
    peak = Math.max(peak, await sample())
  }
  await devtools.detach()
  return peak
}
