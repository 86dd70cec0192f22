import { setTimeout as sleep } from 'node:timers/promises'
import puppeteer, { type Page } from 'puppeteer-core'
import { deadEndProxy, type Engine } from './engine.ts'

const LOAD_TIME = 60_000

/** With the environment of a `desktop`, it opens a window there. */
export async function launchFirefox(
  executablePath: string,
  preferences: object = {},
  desktop?: Record<string, string>,
): Promise<Engine> {
  const proxy = await deadEndProxy()
  const browser = await puppeteer
    .launch({
      browser: 'firefox',
      executablePath,
      timeout: 90_000,
      headless: !desktop,
      // Without this, Firefox ignores the settings server named below.
      env: { ...(desktop ?? process.env), MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
      extraPrefsFirefox: {
        'services.settings.server': 'data:,#no-remote-settings',
        'network.captive-portal-service.enabled': false,
        'network.connectivity-service.enabled': false,
        'dom.push.connection.enabled': false,
        'network.dns.disablePrefetch': true,
        'network.trr.mode': 5,
        'network.proxy.type': 1,
        'network.proxy.http': '127.0.0.1',
        'network.proxy.http_port': proxy.port,
        'network.proxy.ssl': '127.0.0.1',
        'network.proxy.ssl_port': proxy.port,
        'network.proxy.failover_direct': false,
        'network.proxy.allow_bypass': false,
        ...preferences,
      },
    })
    .catch((error: unknown) => {
      proxy.close()
      throw error
    })
  const page = await browser.newPage()
  return {
    version: await browser.version(),
    goto: (url) => navigate(page, `location.assign(${JSON.stringify(url)})`),
    reload: () => navigate(page, 'location.reload()'),
    evaluate: (expression) => page.evaluate(expression),
    type: (text) => page.keyboard.type(text),
    click: (selector) => page.click(selector),
    resize: (width, height) => page.setViewport({ width, height }),
    screenshot: () => page.screenshot(),
    close: () => browser.close().finally(proxy.close),
  }
}

/** Asks the page itself whether it is a new one: now and then Puppeteer misses the end of a navigation. */
async function navigate(page: Page, statement: string): Promise<void> {
  await page.evaluate(`window.isOldPage = true; void setTimeout(() => ${statement})`)
  for (const deadline = Date.now() + LOAD_TIME; Date.now() < deadline; await sleep(50)) {
    if (await page.evaluate(`!window.isOldPage && document.readyState === 'complete'`).catch(() => false))
      return
  }
  throw new Error(`Firefox loaded no new page after ${statement}.`)
}
