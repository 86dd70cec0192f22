import { execFileSync, spawnSync } from 'node:child_process'
import { cpSync, existsSync, mkdtempSync, renameSync, rmSync, symlinkSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { buildApp, ROOT } from './build.ts'

/** Release 1.0.0: what players' devices hold, and what the benchmarks take turns with. */
export const FIRST_RELEASE = '3c6ce99'

/** False in a shallow clone, and in a copy without its history. */
export function hasFirstRelease(): boolean {
  return spawnSync('git', ['cat-file', '-e', `${FIRST_RELEASE}^{commit}`], { cwd: ROOT }).status === 0
}

/** Its source in a new temporary folder, which the caller removes. It borrows this checkout's packages. */
export function firstReleaseSource(): string {
  if (!hasFirstRelease())
    throw new Error(`This clone lacks commit ${FIRST_RELEASE}. Run git fetch --unshallow.`)
  const source = mkdtempSync(join(tmpdir(), 'fivefold-source-'))
  execFileSync('git', ['archive', '--output', join(source, 'source.tar'), FIRST_RELEASE], { cwd: ROOT })
  execFileSync('tar', ['-xf', 'source.tar'], { cwd: source })
  symlinkSync(join(ROOT, 'node_modules'), join(source, 'node_modules'), 'junction')
  return source
}

/** The folder of its production build, to hand to `hostBuild`. It is made once and kept: do not remove it. */
export function firstReleaseBuild(): string {
  const folder = join(ROOT, 'node_modules/.cache', `fivefold-${FIRST_RELEASE}`)
  if (existsSync(folder)) return folder
  const source = firstReleaseSource()
  try {
    const built = buildApp({}, source)
    // Copied beside its place first, so that a run cut short leaves no half of a build.
    cpSync(built, `${folder}-${process.pid}`, { recursive: true })
    rmSync(built, { recursive: true })
    if (existsSync(folder)) rmSync(`${folder}-${process.pid}`, { recursive: true })
    else renameSync(`${folder}-${process.pid}`, folder)
  } finally {
    rmSync(source, { recursive: true })
  }
  return folder
}
