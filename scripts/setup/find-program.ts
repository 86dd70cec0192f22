import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from 'playwright-core'

export function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean)
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
}

/** The program that an environment variable names, if it is set. */
function namedBy(variable: string): string | undefined {
  const path = process.env[variable]
  if (path && !existsSync(path)) throw new Error(`${variable} is "${path}", but there is no such file.`)
  return path || undefined
}

/** `CHROMIUM_PATH`, else the system's, else the one that Playwright installed. */
export function findChromium(): string | undefined {
  return (
    namedBy('CHROMIUM_PATH') ??
    onPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable') ??
    [
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
      chromium.executablePath(),
    ].find(existsSync)
  )
}

/** Chromium without its window, as Debian builds it. A browser named in `CHROMIUM_PATH` is used instead. */
export function findHeadlessShell(): string | undefined {
  return namedBy('CHROMIUM_PATH') ?? onPath('chromium-headless-shell')
}

/** `FIREFOX_PATH`, else the system's. */
export function findFirefox(): string | undefined {
  return (
    namedBy('FIREFOX_PATH') ??
    onPath('firefox-esr', 'firefox') ??
    [
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
    ].find(existsSync)
  )
}

/** WebKitGTK's driver, if there is also a virtual screen to run it on: it has no headless mode. */
export function findWebKit(): string | undefined {
  return onPath('Xvfb') && onPath('WebKitWebDriver')
}

/** The screen reader, if there is also all that a desktop of its own needs. */
export function findOrca(): string | undefined {
  const desktop = ['Xvfb', 'dbus-run-session', 'openbox', 'pgrep', 'xdotool']
  return desktop.every((program) => onPath(program)) ? onPath('orca') : undefined
}
