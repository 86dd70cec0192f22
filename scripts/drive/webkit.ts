// WebKitGTK's MiniBrowser on a virtual screen, spoken to in plain WebDriver.
import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { deadEndProxy, type Engine } from './engine.ts'
import { startScreen } from './virtual-screen.ts'

const ENTER = '\uE007'
const START_TIME = 60_000

type Send = <Value>(method: string, path: string, body?: object) => Promise<Value>

export async function launchWebKit(driverPath: string): Promise<Engine> {
  const home = mkdtempSync(join(tmpdir(), 'fivefold-webkit-'))
  const proxy = await deadEndProxy()
  const started: ChildProcess[] = []
  const stop = async (): Promise<void> => {
    for (const child of started.toReversed()) if (child.kill()) await once(child, 'exit')
    proxy.close()
    rmSync(home, { recursive: true, force: true, maxRetries: 5 })
  }
  try {
    const display = await startScreen(started)
    const send = await startDriver(driverPath, display, home, started)
    const address = `127.0.0.1:${proxy.port}`
    const alwaysMatch = {
      proxy: { proxyType: 'manual', httpProxy: address, sslProxy: address, noProxy: ['127.0.0.1'] },
    }
    const { sessionId, capabilities } = await send<{
      sessionId: string
      capabilities: { browserVersion: string }
    }>('POST', '/session', { capabilities: { alwaysMatch } })
    const inSession: Send = (method, path, body) => send(method, `/session/${sessionId}${path}`, body)
    return {
      ...controls(inSession),
      version: `WebKitGTK ${capabilities.browserVersion}`,
      close: () => inSession<void>('DELETE', '').finally(stop),
    }
  } catch (error) {
    await stop()
    throw error
  }
}

async function startDriver(
  path: string,
  display: string,
  home: string,
  started: ChildProcess[],
): Promise<Send> {
  // The driver cannot pick a free port, so it takes over one that was just free.
  const { port, close } = await deadEndProxy()
  close()
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    XDG_RUNTIME_DIR: home,
    DISPLAY: display,
    LANG: 'C.UTF-8',
    // A virtual screen has no desktop services.
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    NO_AT_BRIDGE: '1',
  }
  const driver = spawn(path, [`--port=${port}`, '--host=127.0.0.1'], { env, stdio: 'ignore' })
  started.push(driver)

  const send: Send = async (method, route, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${route}`, {
      method,
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(START_TIME),
    })
    const { value } = await response.json()
    if (!response.ok) throw new Error(`WebKit, ${method} ${route}: ${value.error} ${value.message}`)
    return value
  }
  for (const deadline = Date.now() + START_TIME; Date.now() < deadline && driver.exitCode === null; ) {
    if (await send('GET', '/status').catch(() => false)) return send
    await sleep(100)
  }
  throw new Error('WebKitWebDriver did not start.')
}

function controls(send: Send): Omit<Engine, 'version' | 'close'> {
  const evaluate = <Value>(expression: string): Promise<Value> =>
    send('POST', '/execute/sync', { script: `return (${expression})`, args: [] })
  return {
    evaluate,
    goto: (url) => send('POST', '/url', { url }),
    reload: () => send('POST', '/refresh', {}),
    type(text) {
      const keys = [...text.replaceAll('\n', ENTER)]
      const actions = keys.flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })))
      return send('POST', '/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] })
    },
    async click(selector) {
      const element = await send<object>('POST', '/element', { using: 'css selector', value: selector })
      await send('POST', `/element/${Object.values(element)[0]}/click`, {})
    },
    async resize(width, height) {
      const toolbar = await evaluate<number>('outerHeight - innerHeight')
      await send('POST', '/window/rect', { width, height: height + toolbar })
    },
    screenshot: async () => Buffer.from(await send<string>('GET', '/screenshot'), 'base64'),
  }
}
