// The Orca screen reader on a desktop of its own: a virtual screen, a session bus and an empty home.
import { type ChildProcess, execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { startScreen } from './virtual-screen.ts'

/** Only a failure waits this long. */
const LONGEST_SILENCE = 60_000

/** Orca logs all that it would say. This prints those lines, and starts no voice. */
const CUSTOMIZATIONS = `
import orca.debug, orca.settings, orca.speech
orca.settings.sayAllOnLoad = False
orca.speech.init = lambda: None
orca.debug.println = lambda level, text='', *rest, **named: text.startswith('SPEECH OUTPUT') and print(text, flush=True)
`

/** The usual bus would also start desktop portals, which mount a file system in the home and outlive the test. */
const busConfig = (home: string): string => `<busconfig>
  <type>session</type>
  <listen>unix:tmpdir=${home}</listen>
  <servicedir>${home}</servicedir>
  <policy context="default"><allow send_destination="*" eavesdrop="true"/><allow eavesdrop="true"/><allow own="*"/></policy>
</busconfig>`

const ACCESSIBILITY_SERVICE = '/usr/share/dbus-1/services/org.a11y.Bus.service'

// When its input closes, even because this process died, the shell kills its own group: Orca can outlive SIGTERM.
// It waits for Orca first, since no other will start while this one is still listed.
const DESKTOP = `echo "BUS $DBUS_SESSION_BUS_ADDRESS"
openbox & orca &
read _; kill -KILL $!; wait $!; kill -KILL 0`

export interface Orca {
  /** A browser that is started with this environment is read aloud. */
  readonly environment: Record<string, string>
  /** Everything said so far, one utterance each. */
  readonly said: readonly string[]
  /** Waits for an utterance that holds `words`. Returns it, after whatever else was said since the last one waited for. */
  hear(words: string | RegExp, longestSilence?: number): Promise<string[]>
  /** A real key press, by its X name: `a`, `Return`, `shift+Tab`. */
  press(key: string): Promise<void>
  close(): Promise<void>
}

export async function startOrca(): Promise<Orca> {
  const home = mkdtempSync(join(tmpdir(), 'fivefold-orca-'))
  mkdirSync(join(home, '.local/share/orca'), { recursive: true })
  writeFileSync(join(home, '.local/share/orca/orca-customizations.py'), CUSTOMIZATIONS)
  writeFileSync(join(home, 'bus.conf'), busConfig(home))
  copyFileSync(ACCESSIBILITY_SERVICE, join(home, basename(ACCESSIBILITY_SERVICE)))
  const started: ChildProcess[] = []
  const close = async (): Promise<void> => {
    for (const child of started.toReversed()) {
      if (child.exitCode !== null || child.signalCode !== null) continue
      if (child.stdin) child.stdin.end()
      else child.kill()
      await once(child, 'exit')
    }
    rmSync(home, { recursive: true, force: true, maxRetries: 5 })
  }

  const said: string[] = []
  const otherOutput: string[] = []
  let heard = 0
  const hear = async (words: string | RegExp, longestSilence = LONGEST_SILENCE): Promise<string[]> => {
    const isIt = (line: string): boolean =>
      typeof words === 'string' ? line.includes(words) : words.test(line)
    for (const deadline = Date.now() + longestSilence; Date.now() < deadline; await sleep(20)) {
      const count = said.slice(heard).findIndex(isIt) + 1
      heard += count
      if (count > 0) return said.slice(heard - count, heard)
    }
    throw new Error([`Orca never said ${words}. It said:`, ...said, ...otherOutput.slice(-10)].join('\n  '))
  }

  try {
    const environment: Record<string, string> = {
      PATH: process.env.PATH ?? '',
      HOME: home,
      XDG_RUNTIME_DIR: home,
      LANG: 'C.UTF-8',
      DISPLAY: await startScreen(started),
      GSETTINGS_BACKEND: 'memory',
      // Chromium's switch, and Firefox's.
      ACCESSIBILITY_ENABLED: '1',
      GNOME_ACCESSIBILITY: '1',
    }
    const desktop = spawn('dbus-run-session', [`--config-file=${home}/bus.conf`, '--', 'sh', '-c', DESKTOP], {
      env: environment,
      detached: true,
    })
    started.push(desktop)
    for (const input of [desktop.stdout, desktop.stderr]) {
      createInterface({ input }).on('line', (line) => {
        const speech = /^SPEECH OUTPUT: '(.*?)'\s*(?:voice=|[[{]|None|$)/.exec(line)?.[1]
        if (speech !== undefined) said.push(speech.trim())
        else if (line.startsWith('BUS ')) environment.DBUS_SESSION_BUS_ADDRESS = line.slice('BUS '.length)
        else otherOutput.push(line)
      })
    }
    await hear('Screen reader on')
    const press = async (key: string): Promise<void> =>
      void (await promisify(execFile)('xdotool', ['key', key], { env: environment }))
    return { environment, said, hear, press, close }
  } catch (error) {
    await close()
    throw error
  }
}
