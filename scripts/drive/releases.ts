import { execFileSync, spawnSync } from 'node:child_process'
import { cpSync, existsSync, mkdtempSync, renameSync, rmSync, symlinkSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { buildApp, ROOT } from './build.ts'

// The commits of the releases that players' devices hold.
export const FIRST_RELEASE = '3c6ce99'
export const SECOND_RELEASE = '339aa3b'

/** False in a shallow clone, and in a copy without its history. */
export function hasRelease(commit: string): boolean {
  return spawnSync('git', ['cat-file', '-e', `${commit}^{commit}`], { cwd: ROOT }).status === 0
}

/**
 * The folder of a release's production build, to hand to `hostBuild`. It is made once and kept: do not remove it.
 * Tests reach no registry, so the release is built with this checkout's packages. That is the only reason why
 * package.json lists eslint-scope, which the second release's build imports.
 */
export function releaseBuild(commit: string): string {
  const folder = join(ROOT, 'node_modules/.cache', `fivefold-${commit}`)
  if (existsSync(folder)) return folder
  if (!hasRelease(commit)) throw new Error(`This clone lacks commit ${commit}. Run git fetch --unshallow.`)
  const source = mkdtempSync(join(tmpdir(), 'fivefold-source-'))
  try {
    execFileSync('git', ['archive', '--output', join(source, 'source.tar'), commit], { cwd: ROOT })
    execFileSync('tar', ['-xf', 'source.tar'], { cwd: source })
    symlinkSync(join(ROOT, 'node_modules'), join(source, 'node_modules'), 'junction')
    const built = buildApp({ source })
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
