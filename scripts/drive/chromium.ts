import { type Browser, chromium, type LaunchOptions } from 'playwright-core'
import { findChromium, findHeadlessShell } from '../setup/find-program.ts'

/** The headless shell opens a profile in half the time, but only the `whole` browser can install an app. */
export function launchOptions(
  build: 'lightest' | 'whole' = 'lightest',
): LaunchOptions & { executablePath: string; args: string[] } {
  const executablePath = (build === 'lightest' && findHeadlessShell()) || findChromium()
  if (!executablePath)
    throw new Error('Chromium was not found. `npm test` installs it, or set CHROMIUM_PATH.')
  // Only this machine resolves, so the browser's own background requests go nowhere.
  const onlyLocal = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost'
  return { executablePath, args: ['--disable-gpu', '--disable-quic', onlyLocal] }
}

export function launchChromium(): Promise<Browser> {
  return chromium.launch(launchOptions())
}

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, locale: 'en-US' } as const
