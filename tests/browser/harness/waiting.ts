// Playwright waits for an element. These wait for what the page has still to do.

/** Runs in the page: notes a change of route that it has yet to hear of, and its storage and worker jobs under way. */
export function followWork() {
  navigation.addEventListener('navigate', ({ hashChange }) => {
    if (hashChange)
      globalThis.routeChange = new Promise((resolve) =>
        addEventListener('hashchange', () => resolve(), { once: true }),
      )
  })

  const underWay = new Set()
  globalThis.underWay = underWay
  for (const [prototype, name, ends] of [
    [IDBFactory.prototype, 'open', ['success', 'error']],
    [IDBDatabase.prototype, 'transaction', ['complete', 'abort']],
  ]) {
    const begin = prototype[name]
    prototype[name] = function (...given) {
      const work = begin.apply(this, given)
      underWay.add(work)
      for (const end of ends) work.addEventListener(end, () => underWay.delete(work))
      return work
    }
  }

  const hear = ({ data }) => ['result', 'failure'].includes(data.kind) && underWay.delete(data.id)
  const { postMessage } = Worker.prototype
  Worker.prototype.postMessage = function (job, moved) {
    this.addEventListener('message', hear)
    if (job.kind === 'start') underWay.add(job.id)
    if (job.kind === 'cancel') underWay.delete(job.id)
    postMessage.call(this, job, moved)
  }
}

/**
 * Until storage and the worker have had nothing to do for three frames, so that nothing is about to move or change.
 * It cannot see a file on its way: first wait for something that the file brings.
 */
export async function untilIdle(page) {
  await page.waitForFunction(
    (calm) => {
      calm.frames = underWay.size > 0 ? 0 : calm.frames + 1
      return calm.frames > 3
    },
    { frames: 0 },
  )
}

/** A page hears of a new size, a new colour scheme or an opened fold only with its next frame. */
export function untilRedrawn(page) {
  return page.evaluate(
    () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
  )
}

export async function untilHeading(page) {
  await page.waitForFunction(() => document.querySelector('h1') !== null)
}

/** Until the app holds nothing to be unsaved. */
export async function untilSaved(page) {
  await page.waitForFunction(() => !Object.keys(localStorage).some((name) => name.includes('unsaved')))
}

/** Until the page has heard of a link that was followed, or of a dialog that was closed. */
export async function untilHeard(page) {
  const isClosing = await page.evaluate(async () => {
    await globalThis.routeChange
    return document.querySelector('dialog:not([open])') !== null
  })
  if (isClosing) await untilRedrawn(page)
}

let doActionsWait = false

/**
 * Playwright returns from a tap before the page has heard of it, so the next locator could match on the page that is
 * being left. From now on, every tap, click and press on an element ends with `untilHeard`.
 */
export function makeActionsWait(page) {
  if (doActionsWait) return
  doActionsWait = true
  // A page and a locator both act through their frame.
  const frames = Object.getPrototypeOf(page.mainFrame())
  for (const name of ['tap', 'click', 'press']) {
    const act = frames[name]
    frames[name] = async function (...given) {
      await act.apply(this, given)
      // A press that loads a new document leaves nothing to wait for.
      await untilHeard(this).catch(() => undefined)
    }
  }
}
