// Plain JavaScript, since it runs before anything is installed.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'

const root = new URL('../../', import.meta.url)

/**
 * @param {string} path
 * @returns {{ version?: string, engines?: { node: string }, packages?: Record<string, { version?: string, optional?: boolean }> }}
 */
const readJson = (path) =>
  existsSync(new URL(path, root)) ? JSON.parse(readFileSync(new URL(path, root), 'utf8')) : {}

// On any other Node, npm leaves out the bundler's native code without a word.
const range = readJson('package.json').engines?.node ?? ''
const [major = 0, minor = 0] = process.versions.node.split('.').map(Number)
const allowed = [...range.matchAll(/(\^|>=)(\d+)\.(\d+)/g)].map(([, sign, first, second]) => ({
  words: sign === '^' ? `${first}.${second} or a later ${first}` : `${first}.${second} or newer`,
  isMet: major === Number(first) ? minor >= Number(second) : sign === '>=' && major > Number(first),
}))
if (!allowed.some(({ isMet }) => isMet)) {
  const needed = allowed.map(({ words }) => words).join(', or ')
  console.error(
    `Fivefold needs Node ${needed}. This is ${process.versions.node}: change Node, and try again.`,
  )
  process.exit(1)
}

const hasPackages = Object.entries(readJson('package-lock.json').packages ?? {}).every(
  ([path, { version, optional }]) =>
    !path || optional || readJson(`${path}/package.json`).version === version,
)

const thisNode = `${process.versions.node} ${process.platform} ${process.arch}`
const installedFor = new URL('node_modules/.installed-for', root)

/** Packages that were installed by hand carry no note of their Node, so the bundler is tried instead. */
function suitsThisNode() {
  if (existsSync(installedFor)) return readFileSync(installedFor, 'utf8') === thisNode
  return spawnSync(process.execPath, ['-e', 'import("vite")'], { cwd: root }).status === 0
}

if (!hasPackages || !suitsThisNode()) {
  console.log(`Installing dependencies for Node ${process.versions.node} with npm ci…`)
  // Without --ignore-scripts, `prepare` would build the app a second time.
  const command = 'npm ci --include=dev --include=optional --ignore-scripts --global=false --dry-run=false'
  const { status } = spawnSync(command, { cwd: root, stdio: 'inherit', shell: true })
  if (status !== 0) process.exit(status ?? 1)
}
if (!existsSync(installedFor) || !suitsThisNode()) writeFileSync(installedFor, thisNode)
