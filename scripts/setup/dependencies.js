// Plain JavaScript, since it runs before anything is installed.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'

const root = new URL('../../', import.meta.url)

/**
 * @param {string} path
 * @returns {{ version?: string, packages?: Record<string, { version?: string, optional?: boolean }> }}
 */
const readJson = (path) =>
  existsSync(new URL(path, root)) ? JSON.parse(readFileSync(new URL(path, root), 'utf8')) : {}

const isInstalled = Object.entries(readJson('package-lock.json').packages ?? {}).every(
  ([path, { version, optional }]) =>
    !path || optional || readJson(`${path}/package.json`).version === version,
)

if (!isInstalled) {
  console.log('Installing dependencies with npm ci…')
  // Without --ignore-scripts, `prepare` would build the app a second time.
  const command = 'npm ci --include=dev --ignore-scripts --global=false --dry-run=false'
  process.exitCode = spawnSync(command, { cwd: root, stdio: 'inherit', shell: true }).status ?? 1
}
