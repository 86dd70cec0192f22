import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest'
import type { Engine } from '../../scripts/drive/engine.ts'
import { launchFirefox } from '../../scripts/drive/firefox.ts'
import { type Host, hostBuild } from '../../scripts/drive/host.ts'
import { launchWebKit } from '../../scripts/drive/webkit.ts'
import { findFirefox, findWebKit } from '../../scripts/setup/find-program.ts'
import { guessCode } from '../../src/core/guess-code.ts'
import { reverseCode } from '../../src/core/reverse-code.ts'
import { score } from '../../src/core/score.ts'
import { screenshotOf } from './harness/screenshots.ts'

// Custom puzzles, since these browsers run on the real clock.
const GUESS_CODE = guessCode({ answer: 'apple', message: '' })
const REVERSE_CODE = reverseCode({
  puzzle: { answer: 'apple', rows: ['puppy', 'alley'].map((word) => score(word, 'apple')), guesses: [] },
  rule: 'free',
})

const OTHER_PAGES = [
  ...['guess', 'reverse'].flatMap((game) => [game, `${game}/archive`, `${game}/practice`, `${game}/create`]),
  ...['solver/guess', 'solver/reverse', 'open', 'stats', 'settings', 'help', 'about'],
]

const ENGINES = [
  ['Firefox', findFirefox(), launchFirefox],
  ['WebKit', findWebKit(), launchWebKit],
]

test.runIf(findFirefox())(
  'Firefox with cookies blocked plays on, and says that nothing is stored',
  async () => {
    const host = await hostBuild(inject('build'))
    onTestFinished(host.stop)
    const REJECT_ALL = 2
    const firefox = await launchFirefox(findFirefox(), { 'network.cookie.cookieBehavior': REJECT_ALL })
    onTestFinished(firefox.close)
    const eventually = (expression) => expect.poll(() => firefox.evaluate(expression), { timeout: 45_000 })
    const shown = (selector) => eventually(`document.querySelector('${selector}') !== null`).toBe(true)

    await firefox.goto(`${host.url}#/guess/custom/${GUESS_CODE}`)
    expect(await firefox.evaluate('try { localStorage } catch (error) { error.name }')).toBe('SecurityError')
    await firefox.evaluate(`window.errors = []
    addEventListener('error', (event) => errors.push(event.message))
    addEventListener('unhandledrejection', (event) => errors.push(String(event.reason)))`)
    await shown('[data-board][data-status=playing]')
    await firefox.type('alley\napple\n')
    await shown('[data-status=won]')
    await eventually('document.body.innerText').toMatch(/Not saved yet: this browser blocks storage/)
    for (const route of OTHER_PAGES) {
      await firefox.evaluate(`window.old = document.querySelector('h1'); location.hash = '#/${route}'`)
      await eventually(`!old.isConnected && document.querySelector('h1') !== null`).toBe(true)
      expect(await firefox.evaluate('document.body.innerText'), route).not.toContain('Something broke')
      if (route === 'settings')
        await eventually('document.body.innerText').toContain('Not stored for offline play')
    }
    expect(await firefox.evaluate('errors')).toEqual([])
  },
)

describe.for(ENGINES)('%s', ([name, path, launch]) => {
  if (!path) {
    test('plays, saves, reloads and works offline', ({ skip }) => {
      console.warn(`${name} was NOT TESTED: it is not installed. See docs/browsers.md.`)
      skip(`${name} is not installed`)
    })
    return
  }

  let engine: Engine
  let host: Host
  beforeAll(async () => {
    host = await hostBuild(inject('build'))
    engine = await launch(path)
    await engine.resize(480, 800)
  })
  afterAll(async () => {
    await engine?.close()
    await host?.stop()
  })

  const inPage = (read, ...given) => engine.evaluate(`(${read})(...${JSON.stringify(given)})`)
  const eventually = (read, ...given) => expect.poll(() => inPage(read, ...given), { timeout: 45_000 })
  const text = (selector) => eventually((it) => document.querySelector(it)?.textContent ?? '', selector)
  const shown = (selector) => eventually((it) => document.querySelector(it) !== null, selector).toBe(true)
  const rows = (field) =>
    eventually(
      (name) =>
        [...document.querySelectorAll('[data-board] [data-row]')]
          .map((row) =>
            [...row.querySelectorAll('[data-tile]')].map((tile) => tile.dataset[name][0] ?? '').join(''),
          )
          .filter((row) => row && row !== 'eeeee'),
      field,
    )
  const go = async (route) => {
    await inPage((hash) => {
      window.oldHeading = document.querySelector('h1')
      location.hash = hash
    }, `#/${route}`)
    await eventually(() => !oldHeading?.isConnected && document.querySelector('h1') !== null).toBe(true)
  }
  const press = async (label) => {
    await eventually((wanted) => {
      document.querySelector('#pressed')?.removeAttribute('id')
      const button = [...document.querySelectorAll('button')].find(
        (each) => each.textContent.trim() === wanted,
      )
      button?.setAttribute('id', 'pressed')
      return button?.disabled
    }, label).toBe(false)
    await engine.click('#pressed')
  }

  test('leaving while a file is on its way does not pull the player back', async () => {
    const slow = await hostBuild(inject('build'))
    onTestFinished(slow.stop)
    slow.fail(/sw\.js/)
    await engine.goto(slow.url)
    await shown('[data-board]')
    let isWaiting = false
    slow.fail(/sw\.js|assets|elsewhere/, (response, path) => {
      if (path.includes('assets')) isWaiting = true
      // Slow enough for a reload to overtake it.
      if (path.includes('elsewhere'))
        setTimeout(() => response.writeHead(200, { 'Content-Type': 'text/html' }).end('Elsewhere'), 1000)
    })
    await inPage(() => void location.assign('#/stats'))
    await expect.poll(() => isWaiting).toBe(true)
    await inPage(() => void setTimeout(() => location.assign('elsewhere')))
    await text('body').toBe('Elsewhere')
  })

  // The rest run in order, in one profile: each starts where the last ended.

  test('rows and half-typed letters survive a reload', async () => {
    await engine.goto(`${host.url}#/guess/custom/${GUESS_CODE}`)
    await shown('[data-board]')
    await engine.type('alley\n')
    for (const key of 'pu') await engine.click(`[data-key=${key}]`)
    await rows('letter').toEqual(['alley', 'pu'])
    // WebKit can stall if it is reloaded as the worker registers: see docs/browsers.md.
    await eventually(() => navigator.serviceWorker.controller?.state).toBe('activated')
    await engine.reload()
    await rows('letter').toEqual(['alley', 'pu'])
    await rows('state').toEqual(['cpapa', 'tteee'])
  })

  test('with the server gone, the round is reopened from the database, won and coached', async () => {
    await host.stop()
    await engine.reload()
    await inPage(() => {
      window.errors = []
      addEventListener('error', (event) => errors.push(event.message))
      addEventListener('unhandledrejection', (event) => errors.push(String(event.reason)))
      addEventListener('securitypolicyviolation', (event) => errors.push(event.effectiveDirective))
    })
    await rows('letter').toEqual(['alley', 'pu'])
    await engine.type('ppy\napple\n')
    await shown('[data-status=won]')
    await go(`coach/guess/custom/${GUESS_CODE}`)
    await text('main').toMatch(/Skill\s*\d+/)
  })

  test('offline, a Reverse puzzle is solved by one word and by hints', async () => {
    await go(`reverse/custom/${REVERSE_CODE}`)
    await shown('[data-board]')
    await engine.click('[data-board] [data-row] [data-tile]')
    await engine.type('puppy\n')
    const isWon = () => document.querySelector('[data-status=won]') !== null
    // A press that follows the last too closely does nothing, and the last hint may win between a look and a press.
    const hintUnlessWon = async () => (await inPage(isWon)) || press('Hint').then(() => false)
    await expect.poll(hintUnlessWon, { interval: 700, timeout: 45_000 }).toBe(true)
  })

  test('offline, a dropped screenshot is read', async () => {
    await go('coach')
    const drop = (base64) => {
      const dataTransfer = new DataTransfer()
      const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))
      dataTransfer.items.add(new File([bytes], 'game.png', { type: 'image/png' }))
      const event = new Event('drop', { bubbles: true, cancelable: true })
      // The page cancels a drop that it takes.
      return document.body.dispatchEvent(Object.assign(event, { dataTransfer }))
    }
    await eventually(drop, screenshotOf('crane moist razor').buffer.toString('base64')).toBe(false)
    await text('[data-reading=sure] .board').toBe('CRANEMOISTRAZOR')
  })

  test('offline, every page opens with no error, and nothing sticks out', async () => {
    for (const route of OTHER_PAGES) {
      await go(route)
      const faults = eventually(() => {
        const root = document.documentElement
        return {
          at: location.hash,
          alerts: [...document.querySelectorAll('[role=alert]')].map((alert) => alert.textContent).join(''),
          isTooWide: root.scrollWidth > root.clientWidth,
          isTooTall: document.querySelector('.play') !== null && root.scrollHeight > root.clientHeight,
        }
      })
      await faults.toEqual({ at: `#/${route}`, alerts: '', isTooWide: false, isTooTall: false })
    }
    expect(await inPage(() => errors)).toEqual([])
  })

  test('the database alone brings both rounds back', async () => {
    await inPage(() => {
      localStorage.clear()
      sessionStorage.clear()
    })
    await engine.reload()
    await shown('h1')
    await go(`guess/custom/${GUESS_CODE}`)
    await rows('letter').toEqual(['alley', 'puppy', 'apple'])
    await go(`reverse/custom/${REVERSE_CODE}`)
    await shown('[data-status=won]')
  })
})
