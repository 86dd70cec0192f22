import { execFileSync } from 'node:child_process'
import { mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('../../', import.meta.url))

/** Makes a production build in a new temporary folder, which the caller removes. */
export function buildApp(environment: Record<string, string> = {}, source = ROOT): string {
  const folder = mkdtempSync(join(tmpdir(), 'fivefold-'))
  const vite = join(ROOT, 'node_modules/vite/bin/vite.js')
  // A process of its own, since a test runner's NODE_ENV would make it a development build.
  execFileSync(
    process.execPath,
    [vite, 'build', '--outDir', folder, '--emptyOutDir', '--logLevel', 'error'],
    {
      cwd: source,
      env: { ...process.env, NODE_ENV: 'production', ...environment },
      stdio: 'inherit',
    },
  )
  return folder
}
