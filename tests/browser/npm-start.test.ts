import { spawn } from 'node:child_process'
import { cpSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { guessAnswer } from '../words/english.ts'
import { TODAY, useApp } from './harness/app.ts'
import { typeWords } from './harness/play.ts'
import { evict } from './harness/stored.ts'

const app = useApp()

/** `npm start` in a copy that was never built. It borrows the installed packages, since tests reach no registry. */
async function startInFreshCopy() {
  const folder = mkdtempSync(join(tmpdir(), 'fivefold clone '))
  for (const name of readdirSync('.'))
    if (!['.git', 'dist', 'node_modules'].includes(name))
      cpSync(name, join(folder, name), { recursive: true })
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction')
  const { NODE_ENV: _, ...env } = process.env
  // A group of its own, so that the server ends with npm.
  const npm = spawn('npm', ['start', '--', '--port', '0'], { cwd: folder, env, detached: true })
  const ended = new Promise((resolve) => npm.on('close', resolve))
  const stop = () => {
    if (npm.exitCode === null && !npm.signalCode) process.kill(-npm.pid)
    return ended
  }
  onTestFinished(() => stop().then(() => rmSync(folder, { recursive: true })))
  let said = ''
  const url = await new Promise((resolve, reject) => {
    for (const output of [npm.stdout, npm.stderr])
      output.on('data', (data) => {
        said += data
        const [, url] = /Fivefold is at (\S+)\n/.exec(said) ?? []
        if (url) resolve(url)
      })
    ended.then(() => reject(new Error(said)))
  })
  return { url, stop }
}

test.skipIf(process.platform === 'win32')(
  "npm start serves today's puzzle, which is won offline after an eviction and one visit",
  async () => {
    const { url, stop } = await startInFreshCopy()
    const page = await app.open(url, { serviceWorkers: 'allow', expectsErrors: true })
    await page.getByText('Ready offline').waitFor({ timeout: 60_000 })
    await evict(page)
    await page.reload()
    await page.getByText('Ready offline').waitFor({ timeout: 60_000 })
    await stop()
    await expect(fetch(url)).rejects.toThrow()

    await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache')
    await page.reload()
    await typeWords(page, 'crane', guessAnswer(TODAY))
    await page.getByText('1 day streak').waitFor()
  },
)
