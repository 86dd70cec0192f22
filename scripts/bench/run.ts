import { cpus } from 'node:os'
import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { launchChromium } from '../drive/chromium.ts'
import { hostBuild } from '../drive/host.ts'
import type { Bench } from './bench.ts'

const SECTIONS = [
  'load',
  'start',
  'typing',
  'reverse',
  'coach',
  'coach-lengths',
  'coach-history',
  'screenshot',
  'languages',
  'boards',
  'engine',
  'optima',
  'friends',
  'history',
  'lighthouse',
]

const path = { type: 'string' } as const
const { positionals: asked, values } = parseArgs({
  allowPositionals: true,
  options: { answers: path, accepted: path },
})
// npm runs scripts from the project's root, and keeps the caller's folder in INIT_CWD.
const paths = Object.fromEntries(
  Object.entries(values).map(([name, given]) => [name, resolve(process.env.INIT_CWD ?? '', given)]),
)
const unknown = asked.find((name) => !SECTIONS.includes(name))
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${SECTIONS.join(', ')}.`)
  process.exit(2)
}

const folder = fileURLToPath(new URL('../../dist', import.meta.url))
const host = await hostBuild(folder)
const browser = await launchChromium()
console.log(
  `${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}, Chromium ${browser.version()}`,
)

const bench: Bench = {
  browser,
  url: host.url,
  folder,
  paths,
  report(name, value, unit, target) {
    const isMet = !target || ('atMost' in target ? value <= target.atMost : value >= target.atLeast)
    const goal = target && ('atMost' in target ? `at most ${target.atMost}` : `at least ${target.atLeast}`)
    const figure = `${Number(value.toPrecision(4))} ${unit}`
    console.log(
      `  ${name.padEnd(68)} ${figure.padEnd(12)} ${goal ? `${goal}: ${isMet ? 'met' : 'MISSED'}` : ''}`,
    )
    if (!isMet) process.exitCode = 1
  },
}

try {
  for (const name of asked.length > 0 ? asked : SECTIONS) {
    console.log(`\n${name}`)
    const section: { measure(bench: Bench): Promise<void> } = await import(`./${name}.ts`)
    await section.measure(bench)
  }
} finally {
  await browser.close()
  await host.stop()
}
