import { spawnSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'

const SCRIPT = 'scripts/setup/dependencies.js'
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'))

/** A checkout whose only package is a bundler, and whose npm only notes that it was run. */
function checkout(bundler = '') {
  const folder = mkdtempSync(join(tmpdir(), 'fivefold-checkout-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const path of ['package.json', SCRIPT]) cpSync(path, join(folder, path))
  mkdirSync(join(folder, 'node_modules/vite'), { recursive: true })
  writeFileSync(join(folder, 'node_modules/vite/index.js'), bundler)
  writeFileSync(join(folder, 'npm'), '#!/bin/sh\necho > installed', { mode: 0o755 })
  writeFileSync(join(folder, 'npm.cmd'), 'echo > installed')
  return (node) => {
    const pose = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${node}'})`
    rmSync(join(folder, 'installed'), { force: true })
    const { status, stderr } = spawnSync(process.execPath, ['--import', pose, join(folder, SCRIPT)], {
      encoding: 'utf8',
      env: { ...process.env, PATH: folder + delimiter + process.env.PATH },
    })
    return { status, stderr, installed: existsSync(join(folder, 'installed')) }
  }
}

test.for(['18.20.4', '20.18.3', '21.7.3', '22.0.0', '22.11.0'])(
  'Node %s is refused before anything is installed, with the versions that work',
  (node) => {
    expect(checkout()(node)).toEqual({
      status: 1,
      stderr: `Fivefold needs Node 20.19 or a later 20, or 22.12 or newer. This is ${node}: change Node, and try again.\n`,
      installed: false,
    })
  },
)

test('the packages are installed again when Node changes, and only then', () => {
  const start = checkout()
  const starts = ['20.19.0', '20.19.0', '22.12.0', '22.12.0', '24.0.0'].map(start)
  expect(starts.map(({ status }) => status)).toEqual([0, 0, 0, 0, 0])
  expect(starts.map(({ installed }) => installed)).toEqual([false, false, true, false, true])
})

test('packages that another Node installed without their native code are installed again', () => {
  expect(checkout('throw new Error("Cannot find native binding")')('22.12.0').installed).toBe(true)
})

test("the range that package.json and the README state is the bundler's own", () => {
  expect(readJson('package.json').engines.node).toBe(readJson('node_modules/vite/package.json').engines.node)
  expect(readFileSync('README.md', 'utf8')).toContain('Node 20.19 or a later 20, or 22.12 or newer')
})
