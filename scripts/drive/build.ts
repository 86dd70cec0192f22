import { execFileSync } from 'node:child_process'
import { mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('../../', import.meta.url))

export interface BuildOptions {
  readonly environment?: Record<string, string>
  /** The checkout to build, and the path of Vite's configuration in it. */
  readonly source?: string
  readonly config?: string
}

/** Makes a production build in a new temporary folder, which the caller removes. */
export function buildApp({
  environment = {},
  source = ROOT,
  config = 'vite.config.ts',
}: BuildOptions = {}): string {
  const folder = mkdtempSync(join(tmpdir(), 'fivefold-'))
  const vite = join(ROOT, 'node_modules/vite/bin/vite.js')
  // A process of its own, since a test runner's NODE_ENV would make it a development build.
  execFileSync(
    process.execPath,
    [vite, 'build', '--config', config, '--outDir', folder, '--emptyOutDir', '--logLevel', 'error'],
    {
      cwd: source,
      env: { ...process.env, NODE_ENV: 'production', ...environment },
      stdio: 'inherit',
    },
  )
  return folder
}
